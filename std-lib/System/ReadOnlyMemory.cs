namespace System;

/// <summary>A read-only part of an array or a string that, unlike a span, may be kept on the heap.</summary>
public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    private readonly object _owner;
    private readonly int _start;
    private readonly int _length;

    public ReadOnlyMemory(T[]? array) : this(array, 0, array?.Length ?? 0)
    {
    }

    public ReadOnlyMemory(T[]? array, int start, int length)
    {
        _owner = array;
        _start = start;
        _length = new ReadOnlySpan<T>(array, start, length).Length;
    }

    internal ReadOnlyMemory(object owner, int start, int length)
    {
        _owner = owner;
        _start = start;
        _length = length;
    }

    public static ReadOnlyMemory<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    public ReadOnlySpan<T> Span => _owner switch
    {
        string text => new(ref Unsafe.As<char, T>(ref Unsafe.Add(ref text.FirstChar, _start)), _length),
        Buffers.MemoryManager<T> manager => manager.GetSpan().Slice(_start, _length),
        _ => new ReadOnlySpan<T>(Unsafe.As<T[]>(_owner), _start, _length),
    };

    /// <summary>The array, string or manager, and where in it this memory starts.</summary>
    internal (object Owner, int Start) Origin => (_owner, _start);

    public static implicit operator ReadOnlyMemory<T>(T[]? array) => new(array);

    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public ReadOnlyMemory<T> Slice(int start) => Slice(start, _length - start);

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        Require.Range(start, length, _length, nameof(start), nameof(length));
        return new ReadOnlyMemory<T>(_owner, _start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public unsafe Buffers.MemoryHandle Pin() => _owner switch
    {
        null => default,
        Buffers.MemoryManager<T> manager => manager.Pin(_start),
        _ => new(Unsafe.AsPointer(ref Span._reference), GCHandle.Alloc(_owner, GCHandleType.Pinned)),
    };

    public T[] ToArray() => Span.ToArray();

    public bool Equals(ReadOnlyMemory<T> other) =>
        _owner == other._owner && _start == other._start && _length == other._length;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ReadOnlyMemory<T> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(_owner, _start, _length);

    public override string ToString() =>
        typeof(T) == typeof(char)
            ? Span.ToString()
            : "System.ReadOnlyMemory<" + typeof(T).Name + ">[" + _length.ToString() + "]";
}
