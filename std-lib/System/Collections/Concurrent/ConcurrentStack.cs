namespace System.Collections.Concurrent;

/// <summary>A last-in, first-out collection that threads can use at once. It enumerates a snapshot.</summary>
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Stack<T> _items;

    public ConcurrentStack() => _items = new Stack<T>();

    public ConcurrentStack(IEnumerable<T> collection) => _items = new Stack<T>(collection);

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

    public void Push(T item)
    {
        lock (_items)
            _items.Push(item);
    }

    public bool TryPop([MaybeNullWhen(false)] out T result)
    {
        lock (_items)
            return _items.TryPop(out result);
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        lock (_items)
            return _items.TryPeek(out result);
    }

    public void PushRange(T[] items) => PushRange(items, 0, Require.Elements(items, nameof(items)).Length);

    public void PushRange(T[] items, int startIndex, int count)
    {
        lock (_items)
        {
            foreach (T item in Require.Segment(items, startIndex, count, nameof(items)))
                _items.Push(item);
        }
    }

    public int TryPopRange(T[] items) => TryPopRange(items, 0, Require.Elements(items, nameof(items)).Length);

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        Span<T> destination = Require.Segment(items, startIndex, count, nameof(items));
        lock (_items)
        {
            count = Math.Min(count, _items.Count);
            for (int i = 0; i < count; i++)
                destination[i] = _items.Pop();
            return count;
        }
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

    bool IProducerConsumerCollection<T>.TryTake([MaybeNullWhen(false)] out T item) => TryPop(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}
