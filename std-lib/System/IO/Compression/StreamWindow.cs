namespace System.IO.Compression;

/// <summary>Reads a part of a stream that others read too.</summary>
internal sealed class StreamWindow(Stream inner, long start, long length) : SpanStream
{
    private long _read;

    public override bool CanRead => true;

    public override bool CanWrite => false;

    public override long Length => length;

    public override int Read(Span<byte> buffer)
    {
        lock (inner)
        {
            if (inner.CanSeek)
                inner.Position = start + _read;

            int count = inner.Read(buffer[..(int)Math.Clamp(length - _read, 0, buffer.Length)]);
            _read += count;
            return count;
        }
    }
}
