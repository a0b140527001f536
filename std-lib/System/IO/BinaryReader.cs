namespace System.IO;

/// <summary>Reads primitive values from a stream, in little-endian order.</summary>
public class BinaryReader : IDisposable
{
    private readonly Encoding _encoding;
    private readonly bool _leavesOpen;
    private readonly byte[] _scratch = new byte[8];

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

    public virtual char ReadChar()
    {
        int length = 0;
        do
            BaseStream.ReadExactly(_scratch, length++, 1);
        while (_encoding.IncompleteTail(_scratch.AsSpan(0, length)) > 0);

        return _encoding.GetString(_scratch, 0, length)[0];
    }

    public virtual string ReadString()
    {
        var bytes = new byte[Read7BitEncodedInt()];
        BaseStream.ReadExactly(bytes);
        return _encoding.GetString(bytes);
    }

    public virtual int Read(byte[] buffer, int index, int count) => BaseStream.Read(buffer, index, count);

    public virtual byte[] ReadBytes(int count)
    {
        var bytes = new byte[Require.NotNegative(count, nameof(count))];
        int total = 0;
        for (int read = 1; read > 0 && total < count; total += read)
            read = BaseStream.Read(bytes, total, count - total);

        Array.Resize(ref bytes, total);
        return bytes;
    }

    public int Read7BitEncodedInt()
    {
        int value = 0;
        for (int shift = 0; shift < 32; shift += 7)
        {
            byte part = ReadByte();
            value |= (part & 0x7F) << shift;
            if (part < 0x80)
                return value;
        }

        throw new FormatException("The encoded integer is too long.");
    }

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !_leavesOpen)
            BaseStream.Close();
    }

    private T ReadValue<T>() where T : struct
    {
        BaseStream.ReadExactly(_scratch, 0, Unsafe.SizeOf<T>());
        return MemoryMarshal.Read<T>(_scratch);
    }
}
