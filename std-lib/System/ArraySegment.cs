namespace System;

/// <summary>A part of an array.</summary>
public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    public ArraySegment(T[] array) : this(array, 0, array?.Length ?? 0)
    {
    }

    public ArraySegment(T[] array, int offset, int count)
    {
        Require.NotNull(array, nameof(array));
        Require.Segment(offset, count, array.Length, nameof(offset));
        Array = array;
        Offset = offset;
        Count = count;
    }

    public static ArraySegment<T> Empty => new(System.Array.Empty<T>());

    public T[]? Array { get; }

    public int Offset { get; }

    public int Count { get; }

    bool ICollection<T>.IsReadOnly => true;

    private ReadOnlySpan<T> Elements => this;

    public T this[int index]
    {
        get
        {
            Require.Index(index, Count, nameof(index));
            return Array[Offset + index];
        }
        set
        {
            Require.Index(index, Count, nameof(index));
            Array[Offset + index] = value;
        }
    }

    public static implicit operator ArraySegment<T>(T[] array) => array == null ? default : new ArraySegment<T>(array);

    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);

    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);

    public ArraySegment<T> Slice(int index) => Slice(index, Count - index);

    public ArraySegment<T> Slice(int index, int count)
    {
        Require.Range(index, count, Count, nameof(index), nameof(index));
        return new ArraySegment<T>(Array, Offset + index, count);
    }

    public T[] ToArray() => Elements.ToArray();

    public void CopyTo(T[] destination) => CopyTo(destination, 0);

    public void CopyTo(T[] destination, int destinationIndex) =>
        System.Array.Copy(Array, Offset, destination, destinationIndex, Count);

    public void CopyTo(ArraySegment<T> destination) => this.AsSpan().CopyTo(destination);

    public bool Equals(ArraySegment<T> obj) => Array == obj.Array && Offset == obj.Offset && Count == obj.Count;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ArraySegment<T> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Array, Offset, Count);

    public Enumerator GetEnumerator() => new(Array, Offset, Count);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection<T>.Contains(T item) => Search.IndexOf(Elements, item) >= 0;

    int IList<T>.IndexOf(T item) => Search.IndexOf(Elements, item);

    void ICollection<T>.Add(T item) => throw Errors.FixedSize();

    void ICollection<T>.Clear() => throw Errors.FixedSize();

    bool ICollection<T>.Remove(T item) => throw Errors.FixedSize();

    void IList<T>.Insert(int index, T item) => throw Errors.FixedSize();

    void IList<T>.RemoveAt(int index) => throw Errors.FixedSize();

    /// <summary>Visits the elements of a part of an array.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] _array;
        private readonly int _offset;
        private readonly int _count;
        private int _index;

        internal Enumerator(T[] array, int offset, int count)
        {
            _array = array;
            _offset = offset;
            _count = count;
            _index = -1;
        }

        public T Current => (uint)_index < (uint)_count ? _array[_offset + _index] : throw Errors.NoCurrent();

        object? IEnumerator.Current => Current;

        public bool MoveNext() => _index < _count && ++_index < _count;

        void IEnumerator.Reset() => _index = -1;

        public void Dispose()
        {
        }
    }
}
