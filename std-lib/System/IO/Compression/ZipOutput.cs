namespace System.IO.Compression;

/// <summary>Passes bytes on, and keeps their count and, if asked, their checksum.</summary>
internal sealed class ZipOutput(Stream inner, Action<ZipOutput> onClosed = null) : SpanStream
{
    private bool _isClosed;

    public long Written { get; private set; }

    public uint Checksum { get; private set; }

    public override bool CanRead => false;

    public override bool CanWrite => !_isClosed;

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        inner.Write(buffer);
        Written += buffer.Length;
        if (onClosed != null)
            Checksum = Crc32.Append(Checksum, buffer);
    }

    protected override void Dispose(bool disposing)
    {
        if (_isClosed || onClosed == null)
            return;

        _isClosed = true;
        inner.Dispose();
        onClosed(this);
    }
}
