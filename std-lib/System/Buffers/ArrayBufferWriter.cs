namespace System.Buffers;

/// <summary>A buffer writer over an array that grows.</summary>
public sealed class ArrayBufferWriter<T> : IBufferWriter<T>
{
    private T[] _buffer;

    public ArrayBufferWriter() : this(0)
    {
    }

    public ArrayBufferWriter(int initialCapacity)
    {
        _buffer = new T[Require.NotNegative(initialCapacity, nameof(initialCapacity))];
    }

    public int Capacity => _buffer.Length;

    public int FreeCapacity => Capacity - WrittenCount;

    public int WrittenCount { get; private set; }

    public ReadOnlyMemory<T> WrittenMemory => _buffer.AsMemory(0, WrittenCount);

    public ReadOnlySpan<T> WrittenSpan => WrittenMemory.Span;

    public void Advance(int count) =>
        WrittenCount += Require.NotNegative(count, nameof(count)) <= FreeCapacity
            ? count
            : throw new InvalidOperationException("More was written than the buffer holds.");

    public Memory<T> GetMemory(int sizeHint = 0)
    {
        if (Math.Max(sizeHint, 1) > FreeCapacity)
            Array.Resize(ref _buffer, Growth.Next(Capacity, Math.Max(WrittenCount + sizeHint, 256)));

        return _buffer.AsMemory(WrittenCount);
    }

    public Span<T> GetSpan(int sizeHint = 0) => GetMemory(sizeHint).Span;

    public void ResetWrittenCount() => WrittenCount = 0;

    public void Clear()
    {
        Array.Clear(_buffer);
        WrittenCount = 0;
    }
}
