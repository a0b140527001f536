namespace System;

/// <summary>A view of consecutive elements of an array, the stack or native memory.</summary>
public readonly ref struct Span<T>
{
    internal readonly ref T _reference;
    private readonly int _length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[]? array)
    {
        if (array == null)
        {
            this = default;
            return;
        }

        // Through covariance the array could hold a narrower type, which a write to the span would violate.
        if (!typeof(T).IsValueType && array.GetType() != typeof(T[]))
            Throw.ArrayTypeMismatch();

        _reference = ref MemoryMarshal.GetArrayDataReference(array);
        _length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[]? array, int start, int length)
    {
        this = new Span<T>(array).Slice(start, length);
    }

    public unsafe Span(void* pointer, int length)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Throw.Argument("Unmanaged memory cannot hold references.", null);
        if (length < 0)
            Throw.SliceOutOfRange();

        _reference = ref Unsafe.AsRef<T>(pointer);
        _length = length;
    }

    public Span(ref T reference)
    {
        _reference = ref reference;
        _length = 1;
    }

    internal Span(ref T reference, int length)
    {
        _reference = ref reference;
        _length = length;
    }

    public static Span<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    public ref T this[int index]
    {
        [Intrinsic]
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)_length)
                Throw.IndexOutOfRange();

            return ref Unsafe.Add(ref _reference, (nint)(uint)index);
        }
    }

    public static implicit operator Span<T>(T[]? array) => new(array);

    public static implicit operator Span<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span._reference, span._length);

    public static bool operator ==(Span<T> left, Span<T> right) =>
        left._length == right._length && Unsafe.AreSame(in left._reference, in right._reference);

    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start)
    {
        if ((uint)start > (uint)_length)
            Throw.SliceOutOfRange();

        return new Span<T>(ref Unsafe.Add(ref _reference, (nint)(uint)start), _length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length)
            Throw.SliceOutOfRange();

        return new Span<T>(ref Unsafe.Add(ref _reference, (nint)(uint)start), length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void CopyTo(Span<T> destination)
    {
        if (_length > destination.Length)
            Throw.DestinationTooShort();

        Buffer.Move(ref destination._reference, ref _reference, _length);
    }

    public bool TryCopyTo(Span<T> destination)
    {
        if (_length > destination.Length)
            return false;

        CopyTo(destination);
        return true;
    }

    public ref T GetPinnableReference() => ref _length == 0 ? ref Unsafe.NullRef<T>() : ref _reference;

    public Enumerator GetEnumerator() => new(this);

    public void Clear() =>
        Buffer.FillBytes(ref Unsafe.As<T, byte>(ref _reference), 0, (nuint)(uint)_length * (uint)Unsafe.SizeOf<T>());

    public void Fill(T value)
    {
        if (Unsafe.SizeOf<T>() == 1)
        {
            Buffer.FillBytes(ref Unsafe.As<T, byte>(ref _reference), Unsafe.As<T, byte>(ref value), (uint)_length);
            return;
        }

        // Past a short prefix, block copies that double the filled part beat stores of single elements.
        int filled = Math.Min(_length, 32);
        for (int i = 0; i < filled; i++)
            Unsafe.Add(ref _reference, i) = value;

        while (filled < _length)
        {
            int count = Math.Min(Math.Min(filled, 2048), _length - filled);
            Buffer.Move(ref Unsafe.Add(ref _reference, filled), ref _reference, count);
            filled += count;
        }
    }

    public T[] ToArray() => ((ReadOnlySpan<T>)this).ToArray();

    public override string ToString() =>
        typeof(T) == typeof(char)
            ? string.Construct(new ReadOnlySpan<char>(ref Unsafe.As<T, char>(ref _reference), _length))
            : "System.Span<" + typeof(T).Name + ">[" + _length.ToString() + "]";

    public override bool Equals(object? obj) =>
        throw new NotSupportedException("A span is compared with the == operator.");

    public override int GetHashCode() => throw new NotSupportedException("A span has no hash code.");

    /// <summary>Visits the elements of a span.</summary>
    public ref struct Enumerator
    {
        private readonly Span<T> _span;
        private int _index;

        internal Enumerator(Span<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref T Current => ref _span[_index];

        public bool MoveNext() => ++_index < _span.Length;
    }
}
