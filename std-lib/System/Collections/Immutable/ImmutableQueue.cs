namespace System.Collections.Immutable;

/// <summary>A queue whose edits give new queues.</summary>
[CollectionBuilder(typeof(ImmutableQueue), "Create")]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    private readonly Tree<T> _tree;

    private ImmutableQueue(Tree<T> tree)
    {
        _tree = tree;
    }

    public static ImmutableQueue<T> Empty { get; } = new(Tree<T>.Empty);

    public bool IsEmpty => _tree.Count == 0;

    public T Peek() => PeekRef();

    public ImmutableQueue<T> Enqueue(T value) => new(_tree.Insert(_tree.Count, value));

    public ImmutableQueue<T> Dequeue() => Dequeue(out _);

    public ImmutableQueue<T> Dequeue(out T value)
    {
        value = Peek();
        return new ImmutableQueue<T>(_tree.RemoveAt(0));
    }

    public ImmutableQueue<T> Clear() => Empty;

    public Enumerator GetEnumerator() => new(_tree);

    public ref readonly T PeekRef()
    {
        if (IsEmpty)
            Throw.Empty();

        return ref _tree[0];
    }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new TreeWalk<T>(_tree);

    IEnumerator IEnumerable.GetEnumerator() => new TreeWalk<T>(_tree);

    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);

    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();

    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();

    /// <summary>Visits the elements in the order in which they would leave.</summary>
    public struct Enumerator
    {
        private readonly TreeWalk<T> _walk;

        internal Enumerator(Tree<T> tree) => _walk = new(tree);

        public T Current => _walk.Current;

        public bool MoveNext() => _walk.MoveNext();
    }
}
