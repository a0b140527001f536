namespace System.Collections.Immutable;

/// <summary>A queue whose edits give new queues.</summary>
[CollectionBuilder(typeof(ImmutableQueue), "Create")]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    // Elements leave from the top of the front, which is empty only if the queue is, and arrive on top of the back.
    private readonly ImmutableStack<T> _front;
    private readonly ImmutableStack<T> _back;

    private ImmutableQueue(ImmutableStack<T> front, ImmutableStack<T> back) => (_front, _back) = (front, back);

    public static ImmutableQueue<T> Empty { get; } = new(ImmutableStack<T>.Empty, ImmutableStack<T>.Empty);

    public bool IsEmpty => _front.IsEmpty;

    // Kept, since one queue may be dequeued many times.
    private ImmutableStack<T> TurnedBack => field ??= ImmutableStack.CreateRange(_back);

    private IEnumerable<T> Items => Linq.Enumerable.Concat(_front, TurnedBack);

    public T Peek() => PeekRef();

    public ImmutableQueue<T> Enqueue(T value) =>
        IsEmpty ? new(_front.Push(value), _back) : new(_front, _back.Push(value));

    public ImmutableQueue<T> Dequeue() => Dequeue(out _);

    public ImmutableQueue<T> Dequeue(out T value)
    {
        ImmutableStack<T> rest = _front.Pop(out value);
        return rest.IsEmpty ? new(TurnedBack, rest) : new(rest, _back);
    }

    public ImmutableQueue<T> Clear() => Empty;

    public Enumerator GetEnumerator() => new(Items);

    public ref readonly T PeekRef() => ref _front.PeekRef();

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);

    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();

    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();

    /// <summary>Visits the elements in the order in which they would leave.</summary>
    public struct Enumerator
    {
        private readonly IEnumerator<T> _items;

        internal Enumerator(IEnumerable<T> items) => _items = items.GetEnumerator();

        public T Current => _items.Current;

        public bool MoveNext() => _items.MoveNext();
    }
}
