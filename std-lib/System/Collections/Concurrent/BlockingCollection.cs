using System.Threading;

namespace System.Collections.Concurrent;

/// <summary>A collection whose consumers wait for items, and whose producers may wait for room.</summary>
public partial class BlockingCollection<T> : IReadOnlyCollection<T>, ICollection, IDisposable
{
    private const int Unbounded = -1;

    private readonly object _gate = new();
    private readonly IProducerConsumerCollection<T> _items;

    public BlockingCollection() : this(new ConcurrentQueue<T>())
    {
    }

    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity)
    {
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection)
    {
        Require.NotNull(collection, nameof(collection));
        _items = collection;
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        Require.InRange(boundedCapacity, 1, int.MaxValue, nameof(boundedCapacity));
        BoundedCapacity = boundedCapacity;
    }

    public int BoundedCapacity { get; } = Unbounded;

    public int Count => _items.Count;

    public bool IsAddingCompleted { get; private set; }

    public bool IsCompleted
    {
        get
        {
            lock (_gate)
                return IsAddingCompleted && Count == 0;
        }
    }

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => _items.SyncRoot;

    public void Add(T item) => TryAdd(item, Timeout.Infinite, default);

    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);

    public bool TryAdd(T item) => TryAdd(item, 0, default);

    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Timeout.ToMilliseconds(timeout), default);

    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        var deadline = new Deadline(millisecondsTimeout);
        lock (_gate)
        {
            if (!Monitor.WaitUntil(
                _gate, _ => IsAddingCompleted || (uint)Count < (uint)BoundedCapacity, deadline, cancellationToken))
                return false;
            if (IsAddingCompleted || !_items.TryAdd(item))
                throw new InvalidOperationException("The collection takes no more items.");

            Monitor.PulseAll(_gate);
            return true;
        }
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) => TryTake(out T item, Timeout.Infinite, cancellationToken)
        ? item
        : throw new InvalidOperationException("The collection is empty, and adding is complete.");

    public bool TryTake([MaybeNullWhen(false)] out T item) => TryTake(out item, 0, default);

    public bool TryTake([MaybeNullWhen(false)] out T item, TimeSpan timeout) =>
        TryTake(out item, Timeout.ToMilliseconds(timeout), default);

    public bool TryTake([MaybeNullWhen(false)] out T item, int millisecondsTimeout) =>
        TryTake(out item, millisecondsTimeout, default);

    public bool TryTake([MaybeNullWhen(false)] out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        var deadline = new Deadline(millisecondsTimeout);
        lock (_gate)
        {
            Monitor.WaitUntil(_gate, _ => IsAddingCompleted || Count > 0, deadline, cancellationToken);
            bool isTaken = _items.TryTake(out item);
            if (isTaken && BoundedCapacity != Unbounded)
                Monitor.PulseAll(_gate);

            return isTaken;
        }
    }

    public void CompleteAdding()
    {
        lock (_gate)
        {
            IsAddingCompleted = true;
            Monitor.PulseAll(_gate);
        }
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (TryTake(out T item, Timeout.Infinite, cancellationToken))
            yield return item;
    }

    public T[] ToArray() => _items.ToArray();

    public void CopyTo(T[] array, int index) => _items.CopyTo(array, index);

    public void Dispose() => Dispose(true);

    void ICollection.CopyTo(Array array, int index) => _items.CopyTo(array, index);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();

    protected virtual void Dispose(bool disposing)
    {
    }
}
