namespace System.Collections;

/// <summary>A first-in, first-out collection of objects.</summary>
public class Queue : ICollection, ICloneable
{
    private readonly Queue<object> _items = new();

    public Queue()
    {
    }

    public Queue(ICollection col)
    {
        Require.NotNull(col, nameof(col));
        foreach (object item in col)
            _items.Enqueue(item);
    }

    public Queue(int capacity) => _items.EnsureCapacity(capacity);

    public Queue(int capacity, float growFactor) : this(capacity)
    {
        if (growFactor is not (>= 1 and <= 10))
            Throw.OutOfRange(nameof(growFactor));
    }

    public virtual int Count => _items.Count;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual void Enqueue(object? obj) => _items.Enqueue(obj);

    public virtual object? Dequeue() => _items.Dequeue();

    public virtual object? Peek() => _items.Peek();

    public virtual bool Contains(object? obj) => _items.Contains(obj);

    public virtual void Clear() => _items.Clear();

    public virtual object?[] ToArray() => _items.ToArray();

    public virtual void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public virtual object Clone() => new Queue(this);

    public virtual void TrimToSize() => _items.TrimExcess();

    public static Queue Synchronized(Queue queue)
    {
        Require.NotNull(queue, nameof(queue));
        return new SynchronizedQueue(queue);
    }
}
