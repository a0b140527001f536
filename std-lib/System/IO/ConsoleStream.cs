namespace System.IO;

/// <summary>The bytes of a standard stream.</summary>
internal sealed class ConsoleStream : Stream
{
    private readonly int _descriptor;

    public ConsoleStream(int descriptor)
    {
        _descriptor = descriptor;
    }

    public override bool CanRead => _descriptor == 0;

    public override bool CanWrite => _descriptor != 0;

    public override bool CanSeek => false;

    public override long Length => throw Unsupported("seek");

    public override long Position
    {
        get => throw Unsupported("seek");
        set => throw Unsupported("seek");
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        Span<byte> part = Require.Segment(buffer, offset, count, nameof(buffer));
        return CanRead ? StandardStreams.Read(ref part._reference, count) : throw Unsupported("read");
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        if (!CanWrite)
            throw Unsupported("write");

        StandardStreams.WriteBytes(
            _descriptor, ref Require.Segment(buffer, offset, count, nameof(buffer))._reference, count);
    }

    public override void Flush() => StandardStreams.Flush();

    public override long Seek(long offset, SeekOrigin origin) => throw Unsupported("seek");

    public override void SetLength(long value) => throw Unsupported("seek");
}
