namespace System;

/// <summary>A part of an array that, unlike a span, may be kept on the heap.</summary>
public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    private readonly T[] _owner;
    private readonly int _start;
    private readonly int _length;

    public Memory(T[] array) : this(array, 0, array?.Length ?? 0)
    {
    }

    public Memory(T[] array, int start, int length)
    {
        _owner = array;
        _start = start;
        _length = new Span<T>(array, start, length).Length;
    }

    public static Memory<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    public Span<T> Span => new(_owner, _start, _length);

    public static implicit operator Memory<T>(T[] array) => new(array);

    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) =>
        new(memory._owner, memory._start, memory._length);

    public Memory<T> Slice(int start) => Slice(start, _length - start);

    public Memory<T> Slice(int start, int length)
    {
        Require.Range(start, length, _length, nameof(start), nameof(length));
        return new Memory<T>(_owner, _start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public Buffers.MemoryHandle Pin() => ((ReadOnlyMemory<T>)this).Pin();

    public T[] ToArray() => Span.ToArray();

    public bool Equals(Memory<T> other) => _owner == other._owner && _start == other._start && _length == other._length;

    public override bool Equals(object obj) => obj is Memory<T> other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(_owner, _start, _length);

    public override string ToString() =>
        typeof(T) == typeof(char)
            ? Span.ToString()
            : "System.Memory<" + typeof(T).Name + ">[" + _length.ToString() + "]";
}
