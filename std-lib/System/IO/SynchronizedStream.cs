namespace System.IO;

/// <summary>Lets threads share a stream: each call is made whole, under a lock.</summary>
internal sealed class SynchronizedStream(Stream inner) : SpanStream
{
    public override bool CanRead => inner.CanRead;

    public override bool CanWrite => inner.CanWrite;

    public override bool CanSeek => inner.CanSeek;

    public override long Length => Locked(() => inner.Length);

    public override long Position
    {
        get => Locked(() => inner.Position);
        set => Locked(() => inner.Position = value);
    }

    public override int Read(Span<byte> buffer)
    {
        lock (inner)
            return inner.Read(buffer);
    }

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        lock (inner)
            inner.Write(buffer);
    }

    public override long Seek(long offset, SeekOrigin origin) => Locked(() => inner.Seek(offset, origin));

    public override void SetLength(long value)
    {
        lock (inner)
            inner.SetLength(value);
    }

    public override void Flush()
    {
        lock (inner)
            inner.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        lock (inner)
            inner.Dispose();
    }

    private long Locked(Func<long> operation)
    {
        lock (inner)
            return operation();
    }
}
