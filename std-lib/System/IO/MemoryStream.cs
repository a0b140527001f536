namespace System.IO;

/// <summary>A stream over an array of bytes.</summary>
public class MemoryStream : Stream
{
    private readonly int _origin;
    private readonly bool _isExpandable;
    private readonly bool _isWritable;
    private byte[] _buffer;
    private int _capacity;
    private int _length;
    private int _position;
    private bool _isClosed;
    private readonly bool _isVisible = true;

    public MemoryStream() : this(0)
    {
    }

    public MemoryStream(int capacity)
    {
        _buffer = new byte[Require.NotNegative(capacity, nameof(capacity))];
        _capacity = capacity;
        _isExpandable = _isWritable = true;
    }

    public MemoryStream(byte[] buffer) : this(buffer, true)
    {
    }

    public MemoryStream(byte[] buffer, bool writable) : this(buffer, 0, buffer?.Length ?? 0, writable)
    {
    }

    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true)
    {
    }

    public MemoryStream(byte[] buffer, int index, int count, bool writable)
        : this(buffer, index, count, writable, false)
    {
    }

    public MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible)
    {
        _capacity = _length = Require.Segment(buffer, index, count, nameof(buffer)).Length;
        (_buffer, _origin, _isWritable, _isVisible) = (buffer, index, writable, publiclyVisible);
    }

    public override bool CanRead => !_isClosed;

    public override bool CanSeek => !_isClosed;

    public override bool CanWrite => !_isClosed && _isWritable;

    public override long Length => WhileOpen(_length);

    public virtual int Capacity
    {
        get => WhileOpen(_capacity);
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, WhileOpen(_length));
            if (value != _capacity)
                Reallocate(value);
        }
    }

    public override long Position
    {
        get => WhileOpen(_position);
        set => _position = WhileOpen(checked((int)Require.NotNegative(value, nameof(value))));
    }

    private Span<byte> Contents => new(_buffer, _origin, _length);

    private bool IsDerived => GetType() != typeof(MemoryStream);

    public virtual byte[] ToArray() => Contents.ToArray();

    public virtual byte[] GetBuffer() =>
        _isVisible ? _buffer : throw new UnauthorizedAccessException("The buffer of this stream is not visible.");

    public virtual void WriteTo(Stream stream)
    {
        Require.NotNull(stream, nameof(stream));
        stream.Write(_buffer, _origin, WhileOpen(_length));
    }

    public override int Read(byte[] buffer, int offset, int count) =>
        Take(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : Take(buffer);

    public override int ReadByte() => WhileOpen(_position) < _length ? Contents[_position++] : -1;

    public override void Write(byte[] buffer, int offset, int count) =>
        Put(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Put(buffer);
    }

    public override void WriteByte(byte value) => Put(new ReadOnlySpan<byte>(in value));

    public override long Seek(long offset, SeekOrigin loc) => Position = Destination(offset, loc);

    public override void SetLength(long value)
    {
        Resize(checked((int)Require.NotNegative(value, nameof(value))));
        _position = Math.Min(_position, _length);
    }

    public override void Flush()
    {
    }

    public virtual bool TryGetBuffer(out ArraySegment<byte> buffer)
    {
        buffer = _isVisible ? new(_buffer, _origin, _length) : default;
        return _isVisible;
    }

    protected override void Dispose(bool disposing) => _isClosed = true;

    private int WhileOpen(int value)
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        return value;
    }

    private int Take(Span<byte> destination)
    {
        int count = Math.Clamp(_length - WhileOpen(_position), 0, destination.Length);
        if (count > 0)
            Contents.Slice(_position, count).CopyTo(destination);

        _position += count;
        return count;
    }

    private void Put(ReadOnlySpan<byte> source)
    {
        int end = checked(_position + source.Length);
        if (_isClosed || !_isWritable || _position > _length || end > _capacity)
            Resize(Math.Max(_length, end));

        _length = Math.Max(_length, end);
        source.CopyTo(Contents.Slice(_position));
        _position = end;
    }

    private void Resize(int length)
    {
        int previous = WhileOpen(_length);
        if (!_isWritable)
            throw Unsupported("write");
        if (length > _capacity)
            Reallocate(Growth.Next(_capacity, Math.Max(length, 256)));

        _length = length;
        if (length > previous)
            Contents.Slice(previous).Clear();
    }

    private void Reallocate(int capacity)
    {
        Array.Resize(ref _buffer, _isExpandable ? capacity : throw Unsupported("grow"));
        _capacity = capacity;
    }
}
