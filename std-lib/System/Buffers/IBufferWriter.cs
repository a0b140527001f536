namespace System.Buffers;

/// <summary>A destination that lends out the memory to write in.</summary>
public interface IBufferWriter<T>
{
    void Advance(int count);

    Memory<T> GetMemory(int sizeHint = 0);

    Span<T> GetSpan(int sizeHint = 0);
}
