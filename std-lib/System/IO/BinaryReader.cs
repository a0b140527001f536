namespace System.IO;

/// <summary>Reads primitive values from a stream, in little-endian order.</summary>
public class BinaryReader : IDisposable
{
    private readonly Encoding _encoding;
    private readonly bool _leavesOpen;
    private readonly byte[] _scratch = new byte[8];

    // The second half of a surrogate pair that has been decoded, or -1.
    private int _pending = -1;

    public BinaryReader(Stream input) : this(input, Encoding.UTF8)
    {
    }

    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false)
    {
    }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        Require.NotNull(input, nameof(input));
        Require.NotNull(encoding, nameof(encoding));
        BaseStream = input;
        _encoding = encoding;
        _leavesOpen = leaveOpen;
    }

    public virtual Stream BaseStream { get; }

    public virtual bool ReadBoolean() => ReadByte() != 0;

    public virtual byte ReadByte() => ReadValue<byte>();

    public virtual sbyte ReadSByte() => ReadValue<sbyte>();

    public virtual short ReadInt16() => ReadValue<short>();

    public virtual ushort ReadUInt16() => ReadValue<ushort>();

    public virtual int ReadInt32() => ReadValue<int>();

    public virtual uint ReadUInt32() => ReadValue<uint>();

    public virtual long ReadInt64() => ReadValue<long>();

    public virtual ulong ReadUInt64() => ReadValue<ulong>();

    public virtual float ReadSingle() => ReadValue<float>();

    public virtual double ReadDouble() => ReadValue<double>();

    public virtual decimal ReadDecimal() => new(new[] { ReadInt32(), ReadInt32(), ReadInt32(), ReadInt32() });

    public virtual char ReadChar() => Read() is >= 0 and int next ? (char)next : throw new EndOfStreamException();

    public virtual string ReadString()
    {
        int length = Read7BitEncodedInt();
        var bytes = new byte[length >= 0 ? length : throw new IOException("The length of the string is negative.")];
        BaseStream.ReadExactly(bytes);
        return _encoding.GetString(bytes);
    }

    public virtual int Read(byte[] buffer, int index, int count) => BaseStream.Read(buffer, index, count);

    public virtual int Read()
    {
        if (Threading.Interlocked.Exchange(ref _pending, -1) is >= 0 and int pending)
            return pending;

        int length = 0;
        do
        {
            if (BaseStream.Read(_scratch, length++, 1) == 0)
                return -1;
        }
        while (_encoding.IncompleteTail(_scratch.AsSpan(0, length)) > 0);

        string text = _encoding.GetString(_scratch, 0, length);
        _pending = text.Length > 1 ? text[1] : -1;
        return text[0];
    }

    public virtual int Read(char[] buffer, int index, int count) =>
        Read(Require.Segment(buffer, index, count, nameof(buffer)));

    public virtual int Read(Span<byte> buffer) => BaseStream.Read(buffer);

    public virtual int Read(Span<char> buffer)
    {
        int count = 0;
        while (count < buffer.Length && Read() is >= 0 and int next)
            buffer[count++] = (char)next;

        return count;
    }

    public virtual byte[] ReadBytes(int count)
    {
        var bytes = new byte[Require.NotNegative(count, nameof(count))];
        int total = 0;
        for (int read = 1; read > 0 && total < count; total += read)
            read = BaseStream.Read(bytes, total, count - total);

        Array.Resize(ref bytes, total);
        return bytes;
    }

    public int Read7BitEncodedInt() => (int)Read7BitEncoded(32);

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    public virtual Half ReadHalf() => ReadValue<Half>();

    public virtual char[] ReadChars(int count)
    {
        var characters = new char[Require.NotNegative(count, nameof(count))];
        Array.Resize(ref characters, Read(characters.AsSpan()));
        return characters;
    }

    public virtual int PeekChar()
    {
        if (!BaseStream.CanSeek)
            return -1;

        (long position, int pending) = (BaseStream.Position, _pending);
        int next = Read();
        (BaseStream.Position, _pending) = (position, pending);
        return next;
    }

    public virtual void ReadExactly(Span<byte> buffer) => BaseStream.ReadExactly(buffer);

    public long Read7BitEncodedInt64() => Read7BitEncoded(64);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !_leavesOpen)
            BaseStream.Close();
    }

    protected virtual void FillBuffer(int numBytes) =>
        BaseStream.ReadExactly(new byte[Require.NotNegative(numBytes, nameof(numBytes))]);

    private T ReadValue<T>() where T : struct
    {
        BaseStream.ReadExactly(_scratch, 0, Unsafe.SizeOf<T>());
        return MemoryMarshal.Read<T>(_scratch);
    }

    private long Read7BitEncoded(int width)
    {
        long value = 0;
        for (int shift = 0; ; shift += 7)
        {
            long part = ReadByte();
            if (width - shift < 7 && part >> (width - shift) != 0)
                throw new FormatException("The encoded integer is too long.");

            value |= (part & 0x7F) << shift;
            if (part < 0x80)
                return value;
        }
    }
}
