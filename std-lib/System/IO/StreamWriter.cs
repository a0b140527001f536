namespace System.IO;

/// <summary>Encodes text into a stream.</summary>
public class StreamWriter : TextWriter
{
    private const int DefaultBufferSize = 4096;

    private readonly Stream _stream;
    private readonly Encoding _encoding;
    private readonly bool _leavesOpen;
    private readonly char[] _chars;
    private readonly byte[] _bytes;
    private int _count;
    private bool _owesPreamble;
    private bool _isClosed;
    public static new readonly StreamWriter Null = new(Stream.Null, leaveOpen: true);

    public StreamWriter(string path) : this(path, false)
    {
    }

    public StreamWriter(string path, bool append) : this(path, append, Encoding.Default)
    {
    }

    public StreamWriter(string path, bool append, Encoding? encoding) : this(path, append, encoding, -1)
    {
    }

    public StreamWriter(Stream stream) : this(stream, null)
    {
    }

    public StreamWriter(Stream stream, Encoding? encoding) : this(stream, encoding, -1)
    {
    }

    public StreamWriter(Stream stream, Encoding? encoding, int bufferSize) : this(stream, encoding, bufferSize, false)
    {
    }

    public StreamWriter(Stream stream, Encoding? encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        Require.NotNull(stream, nameof(stream));
        _stream = stream.CanWrite ? stream : throw new ArgumentException("The stream cannot be written.");
        _encoding = encoding ?? Encoding.Default;
        _leavesOpen = leaveOpen;
        _chars = new char[Math.Max(bufferSize, DefaultBufferSize)];
        _bytes = new byte[_encoding.GetMaxByteCount(_chars.Length)];
        _owesPreamble = !stream.CanSeek || stream.Position == 0;
    }

    public StreamWriter(string path, bool append, Encoding? encoding, int bufferSize)
        : this(File.OpenForWriting(path, append), encoding, bufferSize)
    {
    }

    public StreamWriter(string path, FileStreamOptions options) : this(path, null, options)
    {
    }

    public StreamWriter(string path, Encoding? encoding, FileStreamOptions options)
        : this(new FileStream(path, options), encoding)
    {
    }

    public virtual Stream BaseStream => _stream;

    public override Encoding Encoding => _encoding;

    public virtual bool AutoFlush
    {
        get;
        set
        {
            field = value;
            if (value)
                Flush();
        }
    }

    public override void Write(char value)
    {
        if (_count < _chars.Length && !_isClosed && !AutoFlush)
            _chars[_count++] = value;
        else
            Write(new ReadOnlySpan<char>(in value));
    }

    public override void Write(string? value) => Write(value.AsSpan());

    public override void Write(ReadOnlySpan<char> buffer)
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        while (!buffer.IsEmpty)
        {
            if (_count == _chars.Length)
                Drain();

            int length = Math.Min(buffer.Length, _chars.Length - _count);
            buffer.Slice(0, length).CopyTo(_chars.AsSpan(_count));
            _count += length;
            buffer = buffer.Slice(length);
        }

        if (AutoFlush)
            Flush();
    }

    public override void Write(char[] buffer, int index, int count) =>
        Write(Require.Segment(buffer, index, count, nameof(buffer)));

    public override void Flush()
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        Drain();
        _stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (!disposing || _isClosed || this == Null)
            return;

        using (_leavesOpen ? null : _stream)
        {
            try
            {
                Flush();
            }
            finally
            {
                _isClosed = true;
            }
        }
    }

    private void Drain()
    {
        if (_owesPreamble)
            _stream.Write(_encoding.GetPreamble());

        _owesPreamble = false;

        // The first half of a surrogate pair waits for its partner.
        int kept = _count > 0 && char.IsHighSurrogate(_chars[_count - 1]) ? 1 : 0;
        _stream.Write(_bytes, 0, _encoding.EncodeInto(_chars.AsSpan(0, _count - kept), _bytes));
        _chars.AsSpan(_count - kept, kept).CopyTo(_chars);
        _count = kept;
    }
}
