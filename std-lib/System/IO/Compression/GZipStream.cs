namespace System.IO.Compression;

/// <summary>Compresses into a stream, or decompresses from one, in the gzip (RFC 1952) format.</summary>
public class GZipStream : Stream
{
    private readonly Coder _coder;

    public GZipStream(Stream stream, CompressionMode mode) : this(stream, mode, false)
    {
    }

    public GZipStream(Stream stream, CompressionMode mode, bool leaveOpen)
    {
        _coder = new Coder(stream, Coder.Format.GZip, mode, CompressionLevel.Optimal, leaveOpen);
    }

    public GZipStream(Stream stream, CompressionLevel compressionLevel) : this(stream, compressionLevel, false)
    {
    }

    public GZipStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen)
    {
        _coder = new Coder(stream, Coder.Format.GZip, CompressionMode.Compress, compressionLevel, leaveOpen);
    }

    public Stream BaseStream => _coder.Stream;

    public override bool CanRead => _coder.IsOpen && !_coder.Compresses;

    public override bool CanWrite => _coder.IsOpen && _coder.Compresses;

    public override bool CanSeek => false;

    public override long Length => throw Unsupported("seek");

    public override long Position
    {
        get => throw Unsupported("seek");
        set => throw Unsupported("seek");
    }

    public override int Read(byte[] buffer, int offset, int count) =>
        _coder.Read(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer) => _coder.Read(buffer);

    public override void Write(byte[] buffer, int offset, int count) =>
        _coder.Write(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer) => _coder.Write(buffer);

    public override void Flush() => _coder.Flush();

    public override long Seek(long offset, SeekOrigin origin) => throw Unsupported("seek");

    public override void SetLength(long value) => throw Unsupported("seek");

    protected override void Dispose(bool disposing) => _coder.Close();
}
