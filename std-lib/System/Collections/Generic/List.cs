using System.Collections.ObjectModel;

namespace System.Collections.Generic;

/// <summary>A list that keeps its elements in an array and grows as needed.</summary>
public partial class List<T> : IUntypedList<T>, IReadOnlyList<T>
{
    private T[] _items;
    private int _count;
    private int _version;

    public List()
    {
        _items = Array.Empty<T>();
    }

    public List(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        _items = new T[capacity];
    }

    public List(IEnumerable<T> collection) : this(collection is ICollection<T> sized ? sized.Count : 0)
    {
        AddRange(collection);
    }

    public int Count => _count;

    public int Capacity
    {
        get => _items.Length;
        set
        {
            Require.InRange(value, _count, int.MaxValue, nameof(value));
            Array.Resize(ref _items, value);
        }
    }

    internal Span<T> Elements => Room[.._count];

    private ReadOnlySpan<T> View => Elements;

    private Span<T> Room => Sequences.Elements(_items);

    public T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            Require.Index(index, _count, nameof(index));
            return _items[index];
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            Require.Index(index, _count, nameof(index));
            Room[index] = value;
            _version++;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(T item)
    {
        int count = _count;
        T[] items = _items;
        if ((uint)count >= (uint)items.Length)
            items = Grow(count + 1);
        Sequences.Elements(items)[count] = item;
        _count = count + 1;
        _version++;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        Require.NotNull(collection, nameof(collection));
        if (collection != this && Linq.Enumerable.TryGetSpan(collection, out ReadOnlySpan<T> items))
        {
            this.AddRange(items);
            return;
        }

        if (collection is ICollection<T> sized)
        {
            int added = sized.Count;
            if (added == 0)
                return;
            EnsureCapacity(checked(_count + added));
            sized.CopyTo(_items, _count);
            _count += added;
            _version++;
            return;
        }

        foreach (T item in collection)
            Add(item);
    }

    public void Insert(int index, T item) => OpenGap(index, 1)[0] = item;

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        ReadOnlySpan<T> added = collection is T[] array ? array : new List<T>(collection).View;
        added.CopyTo(OpenGap(index, added.Length));
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            RemoveAt(index);

        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        Span<T> items = Elements;
        Require.Index(index, items.Length, nameof(index));
        if (index < items.Length - 1)
            items[(index + 1)..].CopyTo(items[index..]);
        Sequences.Release(ref items[^1]);
        _count = items.Length - 1;
        _version++;
    }

    public void RemoveRange(int index, int count)
    {
        Require.Segment(index, count, _count);
        Elements.Slice(index + count).CopyTo(Elements.Slice(index));
        Truncate(_count - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        int kept = 0;
        for (int i = 0; i < _count; i++)
        {
            T item = _items[i];
            if (!match(item))
                Elements[kept++] = item;
        }

        int removed = _count - kept;
        if (removed > 0)
            Truncate(kept);

        return removed;
    }

    public void Clear() => Truncate(0);

    public int EnsureCapacity(int capacity)
    {
        Require.NotNegative(capacity, nameof(capacity));
        if (capacity > _items.Length)
            Grow(capacity);

        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_count < (int)(_items.Length * 0.9))
            Capacity = _count;
    }

    public void Reverse() => Reverse(0, _count);

    public void Reverse(int index, int count) => Rearrange(index, count).Reverse();

    public void Sort() => Sort(0, _count, null);

    public void Sort(IComparer<T>? comparer) => Sort(0, _count, comparer);

    public void Sort(int index, int count, IComparer<T>? comparer) => Sorting.Sort(Rearrange(index, count), comparer);

    public void Sort(Comparison<T> comparison) => Sorting.Sort(Rearrange(0, _count), comparison);

    public void ForEach(Action<T> action)
    {
        Require.NotNull(action, nameof(action));
        foreach (T item in this)
            action(item);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Require.NotNull(converter, nameof(converter));
        var converted = new List<TOutput>(_count);
        for (int i = 0; i < _count; i++)
            converted.Add(converter(_items[i]));

        return converted;
    }

    public List<T> GetRange(int index, int count)
    {
        Require.Segment(index, count, _count);
        return new List<T> { _items = View.Slice(index, count).ToArray(), _count = count };
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);

    public ReadOnlyCollection<T> AsReadOnly() => new(this);

    public T[] ToArray() => View.ToArray();

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex) => CopyTo(0, array, arrayIndex, _count);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        Require.Segment(index, count, _count);
        Array.Copy(_items, index, array, arrayIndex, count);
    }

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection<T>.IsReadOnly => false;

    /// <summary>The elements of a list that is not used again, which may therefore give up its own array.</summary>
    internal T[] Surrender() => _count == _items.Length ? _items : ToArray();

    internal void SetCount(int count)
    {
        if (count < _count)
            Truncate(count);
        else
            OpenGap(_count, count - _count);
    }

    /// <summary>Makes room for elements that the caller then writes.</summary>
    internal Span<T> OpenGap(int index, int count)
    {
        Require.Position(index, _count, nameof(index));
        if (count > _items.Length - _count)
            Grow(_count + count);

        Elements[index..].CopyTo(Room[(index + count)..]);
        _count += count;
        _version++;
        return Elements.Slice(index, count);
    }

    private Span<T> Rearrange(int index, int count)
    {
        Require.Segment(index, count, _count);
        _version++;
        return Elements.Slice(index, count);
    }

    private void Truncate(int count)
    {
        Span<T> removed = Elements[count..];
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            removed.Clear();
        _count = count;
        _version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private T[] Grow(int required)
    {
        var larger = new T[Growth.Next(_items.Length, required)];
        Elements.CopyTo(Sequences.Elements(larger));
        return _items = larger;
    }

    /// <summary>Visits the elements of a list.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> _list;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(List<T> list)
        {
            _list = list;
            _version = list._version;
        }

        public T Current => _current;

        object? IEnumerator.Current => _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            List<T> list = _list;
            if (_version != list._version)
                Throw.CollectionChanged();
            if (_next >= list._count)
            {
                _current = default;
                return false;
            }

            _current = list._items[_next++];
            return true;
        }

        void IEnumerator.Reset() => _next = 0;

        public void Dispose()
        {
        }
    }
}
