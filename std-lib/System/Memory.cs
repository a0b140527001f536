namespace System;

/// <summary>A part of an array that, unlike a span, may be kept on the heap.</summary>
public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    private readonly ReadOnlyMemory<T> _memory;

    public Memory(T[]? array) : this(array, 0, array?.Length ?? 0)
    {
    }

    public Memory(T[]? array, int start, int length) =>
        _memory = new(array, start, new Span<T>(array, start, length).Length);

    internal Memory(ReadOnlyMemory<T> memory) => _memory = memory;

    public static Memory<T> Empty => default;

    public int Length => _memory.Length;

    public bool IsEmpty => _memory.IsEmpty;

    public Span<T> Span => new(ref _memory.Span._reference, Length);

    public static implicit operator Memory<T>(T[]? array) => new(array);

    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory._memory;

    public Memory<T> Slice(int start) => new(_memory.Slice(start));

    public Memory<T> Slice(int start, int length) => new(_memory.Slice(start, length));

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public Buffers.MemoryHandle Pin() => ((ReadOnlyMemory<T>)this).Pin();

    public T[] ToArray() => Span.ToArray();

    public bool Equals(Memory<T> other) => _memory.Equals(other._memory);

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Memory<T> other && Equals(other);

    public override int GetHashCode() => _memory.GetHashCode();

    public override string ToString() =>
        typeof(T) == typeof(char)
            ? Span.ToString()
            : "System.Memory<" + typeof(T).Name + ">[" + Length + "]";
}
