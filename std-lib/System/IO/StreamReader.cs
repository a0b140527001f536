namespace System.IO;

/// <summary>Decodes the bytes of a stream as text.</summary>
public class StreamReader : TextReader
{
    private const int DefaultBufferSize = 16384;

    private readonly Stream _stream;
    private readonly bool _leavesOpen;
    private readonly byte[] _bytes;
    private readonly char[] _chars;
    private readonly bool _detectsEncoding;
    private Encoding _encoding;
    private int _undecoded;
    private int _position;
    private int _end;
    private bool _hasStarted;
    private bool _isClosed;
    public static new readonly StreamReader Null = new(Stream.Null, null, false, 1, leaveOpen: true);

    public StreamReader(string path) : this(path, true)
    {
    }

    public StreamReader(string path, Encoding? encoding) : this(path, encoding, true)
    {
    }

    public StreamReader(Stream stream) : this(stream, null, true)
    {
    }

    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks)
    {
    }

    public StreamReader(Stream stream, Encoding? encoding) : this(stream, encoding, true)
    {
    }

    public StreamReader(Stream stream, Encoding? encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1)
    {
    }

    public StreamReader(Stream stream, Encoding? encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false)
    {
    }

    public StreamReader(
        Stream stream,
        Encoding? encoding = null,
        bool detectEncodingFromByteOrderMarks = true,
        int bufferSize = -1,
        bool leaveOpen = false)
    {
        Require.NotNull(stream, nameof(stream));
        _stream = stream.CanRead ? stream : throw new ArgumentException("The stream cannot be read.");
        _encoding = encoding ?? Encoding.UTF8;
        _detectsEncoding = detectEncodingFromByteOrderMarks;
        _leavesOpen = leaveOpen;
        _bytes = new byte[Math.Max(bufferSize, DefaultBufferSize)];
        _chars = new char[_bytes.Length + 1];
    }

    public StreamReader(string path, bool detectEncodingFromByteOrderMarks)
        : this(path, null, detectEncodingFromByteOrderMarks)
    {
    }

    public StreamReader(string path, FileStreamOptions options) : this(path, null, true, options)
    {
    }

    public StreamReader(string path, Encoding? encoding, bool detectEncodingFromByteOrderMarks)
        : this(path, encoding, detectEncodingFromByteOrderMarks, -1)
    {
    }

    public StreamReader(string path, Encoding? encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(
            new FileStream(path, new FileStreamOptions { BufferSize = 0 }), encoding, detectEncodingFromByteOrderMarks,
            bufferSize)
    {
    }

    public StreamReader(
        string path, Encoding? encoding, bool detectEncodingFromByteOrderMarks, FileStreamOptions options)
        : this(new FileStream(path, options), encoding, detectEncodingFromByteOrderMarks)
    {
    }

    public virtual Stream BaseStream => _stream;

    public virtual Encoding CurrentEncoding => _encoding;

    public bool EndOfStream => !HasText();

    private protected override bool MayBlock => !_stream.CanSeek && _stream is not ConsoleStream;

    public override int Peek() => HasText() ? _chars[_position] : -1;

    public override int Read() => HasText() ? _chars[_position++] : -1;

    public override int Read(Span<char> buffer) => GetType() == typeof(StreamReader) ? Take(buffer) : base.Read(buffer);

    public override int Read(char[] buffer, int index, int count) =>
        Take(Require.Segment(buffer, index, count, nameof(buffer)));

    public override string? ReadLine()
    {
        StringBuilder earlier = null;
        while (HasText())
        {
            ReadOnlySpan<char> text = _chars.AsSpan(_position, _end - _position);
            int length = text.IndexOfAny('\n', '\r') is >= 0 and int end ? end : text.Length;

            _position += length;
            if (length == text.Length)
            {
                (earlier ??= new StringBuilder()).Append(text);
                continue;
            }

            string line = earlier == null
                ? text.Slice(0, length).ToString()
                : earlier.Append(text.Slice(0, length)).ToString();
            if (_chars[_position++] == '\r' && HasText() && _chars[_position] == '\n')
                _position++;

            return line;
        }

        return earlier?.ToString();
    }

    public override string ReadToEnd()
    {
        var text = new StringBuilder();
        for (; HasText(); _position = _end)
            text.Append(_chars, _position, _end - _position);

        return text.ToString();
    }

    public void DiscardBufferedData() => _position = _end = _undecoded = 0;

    protected override void Dispose(bool disposing)
    {
        if (disposing && !_leavesOpen && !_isClosed)
            _stream.Close();

        _isClosed = true;
        DiscardBufferedData();
    }

    private bool HasText() => _position < _end || Refill();

    private bool Refill()
    {
        ObjectDisposedException.ThrowIf(_isClosed, this);
        int read;
        do
        {
            read = _stream.Read(_bytes, _undecoded, _bytes.Length - _undecoded);
            Span<byte> bytes = _bytes.AsSpan(0, _undecoded + read);
            if (!_hasStarted)
                bytes = bytes.Slice(ReadPreamble(bytes));

            _undecoded = read == 0 ? 0 : _encoding.IncompleteTail(bytes);
            _position = 0;
            _end = _encoding.DecodeInto(bytes.Slice(0, bytes.Length - _undecoded), _chars);
            bytes.Slice(bytes.Length - _undecoded).CopyTo(_bytes);
        }
        while (_end == 0 && read > 0);

        return _end > 0;
    }

    /// <summary>Adopts the encoding that a byte order mark names, and returns the length of the mark.</summary>
    private int ReadPreamble(ReadOnlySpan<byte> bytes)
    {
        _hasStarted = true;
        if (bytes.IsEmpty || bytes[0] is > 0 and < 0xEF)
            return 0;

        Encoding[] candidates =
        [
            _encoding, Encoding.UTF8, Encoding.UTF32, Encoding.Unicode, Encoding.BigEndianUnicode,
            new UTF32Encoding(bigEndian: true, byteOrderMark: true),
        ];
        foreach (Encoding candidate in candidates)
        {
            ReadOnlySpan<byte> mark = candidate.GetPreamble();
            if (!mark.IsEmpty && bytes.StartsWith(mark) && (_detectsEncoding || candidate == _encoding))
            {
                _encoding = candidate;
                return mark.Length;
            }
        }

        return 0;
    }

    private int Take(Span<char> buffer)
    {
        int total = 0;
        while (total < buffer.Length && (_position < _end || ((total == 0 || _stream.CanSeek) && Refill())))
        {
            int count = Math.Min(buffer.Length - total, _end - _position);
            _chars.AsSpan(_position, count).CopyTo(buffer[total..]);
            _position += count;
            total += count;
        }

        return total;
    }
}
