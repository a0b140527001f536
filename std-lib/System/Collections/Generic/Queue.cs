namespace System.Collections.Generic;

/// <summary>A first-in, first-out collection, kept in a ring.</summary>
public class Queue<T> : IReadOnlyCollection<T>, ICollection
{
    private T[] _items;
    private int _head;
    private int _count;
    private int _version;

    public Queue()
    {
        _items = Array.Empty<T>();
    }

    public Queue(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        _items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        _items = new List<T>(collection).Surrender();
        _count = _items.Length;
    }

    public int Count => _count;

    public int Capacity => _items.Length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Enqueue(T item)
    {
        if (_count == _items.Length)
            EnsureCapacity(_count + 1);

        Slot(_count++) = item;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (_count == 0)
            Throw.Empty();

        return _items[_head];
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Dequeue()
    {
        T item = Peek();
        Sequences.Release(ref Sequences.Elements(_items)[_head]);
        _head = _head + 1 == _items.Length ? 0 : _head + 1;
        _count--;
        _version++;
        return item;
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        result = _count > 0 ? Peek() : default;
        return _count > 0;
    }

    public bool TryDequeue([MaybeNullWhen(false)] out T result)
    {
        bool found = _count > 0;
        result = found ? Dequeue() : default;
        return found;
    }

    public void Clear()
    {
        while (RuntimeHelpers.IsReferenceOrContainsReferences<T>() && _count > 0)
            Dequeue();

        _count = 0;
        _version++;
    }

    public bool Contains(T item)
    {
        for (int i = 0; i < _count; i++)
        {
            if (DefaultComparison.AreEqual(Slot(i), item))
                return true;
        }

        return false;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        if (capacity > _items.Length)
            Resize(Growth.Next(_items.Length, capacity));

        return _items.Length;
    }

    public void TrimExcess() => Resize(_count);

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _count);
        Resize(capacity);
    }

    public T[] ToArray() => Unrolled(_count);

    public void CopyTo(T[] array, int arrayIndex) => Sequences.CopyTo(this, _count, array, arrayIndex);

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo<T>(this, array, index);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private ref T Slot(int position)
    {
        Span<T> ring = Sequences.Elements(_items);
        int index = _head + position;
        return ref ring[(uint)index < (uint)ring.Length ? index : index - ring.Length];
    }

    private void Resize(int capacity)
    {
        _items = Unrolled(capacity);
        _head = 0;
    }

    private T[] Unrolled(int length)
    {
        var array = new T[length];
        int first = Math.Min(_count, _items.Length - _head);
        _items.AsSpan(_head, first).CopyTo(array);
        _items.AsSpan(0, _count - first).CopyTo(array.AsSpan(first));
        return array;
    }

    /// <summary>Visits the elements of a queue from the oldest on.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> _queue;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(Queue<T> queue)
        {
            _queue = queue;
            _version = queue._version;
        }

        public T Current => _current;

        object? IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _queue._version)
                Throw.CollectionChanged();

            bool found = _next < _queue._count;
            _current = found ? _queue.Slot(_next++) : default;
            return found;
        }

        void IEnumerator.Reset() => _next = 0;

        public void Dispose()
        {
        }
    }
}
