namespace System.IO.Pipelines;

/// <summary>How a pipe reads a stream.</summary>
public class StreamPipeReaderOptions(
    Buffers.MemoryPool<byte>? pool, int bufferSize, int minimumReadSize, bool leaveOpen)
{
    public Buffers.MemoryPool<byte> Pool => pool;

    public int BufferSize => bufferSize;

    public int MinimumReadSize => minimumReadSize;

    public bool LeaveOpen => leaveOpen;
}
