namespace System.Collections.Immutable;

/// <summary>A queue whose edits give new queues.</summary>
[CollectionBuilder(typeof(ImmutableQueue), "Create")]
public sealed class ImmutableQueue<T> : IEnumerable<T>
{
    private readonly Tree<T> _tree;

    private ImmutableQueue(Tree<T> tree)
    {
        _tree = tree;
    }

    public static ImmutableQueue<T> Empty { get; } = new(Tree<T>.Empty);

    public bool IsEmpty => _tree.Count == 0;

    public T Peek()
    {
        if (IsEmpty)
            Throw.Empty();

        return _tree[0];
    }

    public ImmutableQueue<T> Enqueue(T value) => new(_tree.Insert(_tree.Count, value));

    public ImmutableQueue<T> Dequeue() => Dequeue(out _);

    public ImmutableQueue<T> Dequeue(out T value)
    {
        value = Peek();
        return new ImmutableQueue<T>(_tree.RemoveAt(0));
    }

    public ImmutableQueue<T> Clear() => Empty;

    public Enumerator GetEnumerator() => new(_tree.Items());

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _tree.Items().GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => _tree.Items().GetEnumerator();

    /// <summary>Visits the elements in the order in which they would leave.</summary>
    public struct Enumerator
    {
        private readonly IEnumerator<T> _items;

        internal Enumerator(IEnumerable<T> items)
        {
            _items = items.GetEnumerator();
        }

        public T Current => _items.Current;

        public bool MoveNext() => _items.MoveNext();
    }
}
