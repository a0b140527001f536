namespace System.Collections.Generic;

/// <summary>A last-in, first-out collection.</summary>
public class Stack<T> : IReadOnlyCollection<T>, ICollection
{
    private T[] _items;
    private int _count;
    private int _version;

    public Stack()
    {
        _items = Array.Empty<T>();
    }

    public Stack(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        _items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
    {
        _items = new List<T>(collection).Surrender();
        _count = _items.Length;
    }

    public int Count => _count;

    public int Capacity => _items.Length;

    private Span<T> Elements => Sequences.Elements(_items)[.._count];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Push(T item)
    {
        int count = _count;
        if (count == _items.Length)
            EnsureCapacity(count + 1);
        Sequences.Elements(_items)[count] = item;
        _count = count + 1;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (_count == 0)
            Throw.Empty();

        return _items[_count - 1];
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Pop()
    {
        int top = _count - 1;
        Span<T> items = Sequences.Elements(_items);
        if ((uint)top >= (uint)items.Length)
            Throw.Empty();
        T item = items[top];
        Sequences.Release(ref items[top]);
        _count = top;
        _version++;
        return item;
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        result = _count > 0 ? Peek() : default;
        return _count > 0;
    }

    public bool TryPop([MaybeNullWhen(false)] out T result)
    {
        bool found = _count > 0;
        result = found ? Pop() : default;
        return found;
    }

    public void Clear()
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Elements.Clear();

        _count = 0;
        _version++;
    }

    public bool Contains(T item) => Search.LastIndexOf<T>(Elements, item) >= 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        if (capacity > _items.Length)
            Array.Resize(ref _items, Growth.Next(_items.Length, capacity));

        return _items.Length;
    }

    public void TrimExcess() => Array.Resize(ref _items, _count);

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _count);
        Array.Resize(ref _items, capacity);
    }

    public T[] ToArray()
    {
        T[] array = Elements.ToArray();
        Array.Reverse(array);
        return array;
    }

    public void CopyTo(T[] array, int arrayIndex) => Sequences.CopyTo(this, _count, array, arrayIndex);

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo<T>(this, array, index);

    /// <summary>Visits the elements of a stack from the top down.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> _stack;
        private readonly int _version;
        private int _visited;
        private T _current;

        internal Enumerator(Stack<T> stack)
        {
            _stack = stack;
            _version = stack._version;
        }

        public T Current => _current;

        object? IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _stack._version)
                Throw.CollectionChanged();

            bool found = _visited < _stack._count;
            _current = found ? _stack._items[_stack._count - ++_visited] : default;
            return found;
        }

        void IEnumerator.Reset() => _visited = 0;

        public void Dispose()
        {
        }
    }
}
