namespace System.IO;

/// <summary>Gathers small reads and writes of another stream into large ones.</summary>
public sealed class BufferedStream : Stream
{
    private readonly byte[] _buffer;

    // The buffer holds either bytes that were read ahead, or bytes still to be written.
    private ArraySegment<byte> _ahead;
    private int _unwritten;

    public BufferedStream(Stream stream) : this(stream, 4096)
    {
    }

    public BufferedStream(Stream stream, int bufferSize)
    {
        Require.NotNull(stream, nameof(stream));
        Require.InRange(bufferSize, 1, int.MaxValue, nameof(bufferSize));
        UnderlyingStream = stream;
        _buffer = new byte[bufferSize];
    }

    public Stream UnderlyingStream { get; }

    public int BufferSize => _buffer.Length;

    public override bool CanRead => UnderlyingStream.CanRead;

    public override bool CanWrite => UnderlyingStream.CanWrite;

    public override bool CanSeek => UnderlyingStream.CanSeek;

    public override long Length => (_unwritten > 0 ? Settled() : UnderlyingStream).Length;

    public override long Position
    {
        get => UnderlyingStream.Position - _ahead.Count + _unwritten;
        set
        {
            // A short step lands among the bytes that were read ahead, which are then kept.
            long step = _ahead.Count > 0 ? value - Position : long.MaxValue;
            if (step >= -_ahead.Offset && step <= _ahead.Count)
                _ahead = new ArraySegment<byte>(_buffer, _ahead.Offset + (int)step, _ahead.Count - (int)step);
            else
                Settled().Position = value;
        }
    }

    public override int Read(byte[] buffer, int offset, int count) =>
        Read(Part(buffer, offset, count));

    public override int Read(Span<byte> destination)
    {
        // Programs count on a file to give all that they ask for. A pipe gives what it has, rather than wait.
        bool wasAhead = _ahead.Count > 0;
        int count = ReadOnce(destination);
        return wasAhead && count < destination.Length && CanSeek ? count + ReadOnce(destination[count..]) : count;
    }

    public override int ReadByte()
    {
        byte value = 0;
        return Read(new Span<byte>(ref value)) == 0 ? -1 : value;
    }

    public override void Write(byte[] buffer, int offset, int count) =>
        Write(Part(buffer, offset, count));

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (_ahead.Count > 0 || buffer.Length > _buffer.Length - _unwritten)
            Settled();

        // A stream that cannot be written gets the chance to say why.
        if ((_unwritten > 0 || CanWrite) && buffer.TryCopyTo(_buffer.AsSpan(_unwritten)))
            _unwritten += buffer.Length;
        else
            UnderlyingStream.Write(buffer);
    }

    public override long Seek(long offset, SeekOrigin origin) => Position = Destination(offset, origin);

    public override void SetLength(long value) => Settled().SetLength(value);

    public override void Flush() => Settled().Flush();

    protected override void Dispose(bool disposing)
    {
        using (UnderlyingStream)
        {
            _ahead = default;
            Settled();
        }
    }

    private int ReadOnce(Span<byte> destination)
    {
        if (_ahead.Count == 0 && destination.Length >= _buffer.Length)
            return Settled().Read(destination);
        if (_ahead.Count == 0)
            _ahead = new ArraySegment<byte>(_buffer, 0, Settled().Read(_buffer, 0, _buffer.Length));
        int count = Math.Min(destination.Length, _ahead.Count);
        _ahead.AsSpan(0, count).CopyTo(destination);
        _ahead = _ahead.Slice(count);
        return count;
    }

    /// <summary>The underlying stream, at the position that this one shows.</summary>
    private Stream Settled()
    {
        int unwritten = _unwritten;
        _unwritten = 0;
        if (unwritten > 0)
            UnderlyingStream.Write(_buffer, 0, unwritten);

        if (_ahead.Count > 0 && CanSeek)
        {
            UnderlyingStream.Seek(-_ahead.Count, SeekOrigin.Current);
            _ahead = default;
        }

        return UnderlyingStream;
    }
}
