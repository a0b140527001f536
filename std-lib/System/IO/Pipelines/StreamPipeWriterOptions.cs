namespace System.IO.Pipelines;

/// <summary>How a pipe writes a stream.</summary>
public class StreamPipeWriterOptions(
    Buffers.MemoryPool<byte>? pool = null, int minimumBufferSize = -1, bool leaveOpen = false)
{
    public Buffers.MemoryPool<byte> Pool => pool;

    public int MinimumBufferSize => minimumBufferSize;

    public bool LeaveOpen => leaveOpen;
}
