namespace System.IO;

/// <summary>
/// A stream that works on spans, and so needs no arrays to read or write. Unless told otherwise it cannot seek.
/// </summary>
internal abstract class SpanStream : Stream
{
    public override bool CanSeek => false;

    public override long Length => throw Unsupported("seek");

    public override long Position
    {
        get => throw Unsupported("seek");
        set => throw Unsupported("seek");
    }

    public sealed override int Read(byte[] buffer, int offset, int count) =>
        Read(Part(buffer, offset, count));

    public sealed override void Write(byte[] buffer, int offset, int count) =>
        Write(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer) => throw Unsupported("read");

    public override void Write(ReadOnlySpan<byte> buffer) => throw Unsupported("write");

    public override long Seek(long offset, SeekOrigin origin) => Position = Destination(offset, origin);

    public override void SetLength(long value) => throw Unsupported("seek");

    public override void Flush()
    {
    }
}
