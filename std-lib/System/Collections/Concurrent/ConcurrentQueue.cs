namespace System.Collections.Concurrent;

/// <summary>A first-in, first-out collection that threads can use at once. It enumerates a snapshot.</summary>
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Queue<T> _items;

    public ConcurrentQueue() => _items = new Queue<T>();

    public ConcurrentQueue(IEnumerable<T> collection) => _items = new Queue<T>(collection);

    public int Count
    {
        get
        {
            lock (_items)
                return _items.Count;
        }
    }

    public bool IsEmpty => Count == 0;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot =>
        throw new NotSupportedException("A concurrent collection is not locked from outside.");

    public void Enqueue(T item)
    {
        lock (_items)
            _items.Enqueue(item);
    }

    public bool TryDequeue([MaybeNullWhen(false)] out T result)
    {
        lock (_items)
            return _items.TryDequeue(out result);
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        lock (_items)
            return _items.TryPeek(out result);
    }

    public void Clear()
    {
        lock (_items)
            _items.Clear();
    }

    public T[] ToArray()
    {
        lock (_items)
            return _items.ToArray();
    }

    public void CopyTo(T[] array, int index) => ToArray().CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

    bool IProducerConsumerCollection<T>.TryTake([MaybeNullWhen(false)] out T item) => TryDequeue(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}
