namespace System.IO;

/// <summary>Writes primitive values to a stream, in little-endian order.</summary>
public class BinaryWriter : IDisposable, IAsyncDisposable
{
    private readonly Encoding _encoding;
    private readonly bool _leavesOpen;
    public static readonly BinaryWriter Null = new();
    protected Stream OutStream;

    public BinaryWriter(Stream output) : this(output, Encoding.UTF8)
    {
    }

    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false)
    {
    }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        Require.NotNull(output, nameof(output));
        Require.NotNull(encoding, nameof(encoding));
        OutStream = output.CanWrite ? output : throw new ArgumentException("The stream cannot be written.");
        _encoding = encoding;
        _leavesOpen = leaveOpen;
    }

    protected BinaryWriter() : this(Stream.Null)
    {
    }

    public virtual Stream BaseStream
    {
        get
        {
            Flush();
            return OutStream;
        }
    }

    public virtual void Write(bool value) => WriteValue(value);

    public virtual void Write(byte value) => WriteValue(value);

    public virtual void Write(sbyte value) => WriteValue(value);

    public virtual void Write(short value) => WriteValue(value);

    public virtual void Write(ushort value) => WriteValue(value);

    public virtual void Write(int value) => WriteValue(value);

    public virtual void Write(uint value) => WriteValue(value);

    public virtual void Write(long value) => WriteValue(value);

    public virtual void Write(ulong value) => WriteValue(value);

    public virtual void Write(float value) => WriteValue(value);

    public virtual void Write(double value) => WriteValue(value);

    public virtual void Write(decimal value) =>
        OutStream.Write(MemoryMarshal.AsBytes(decimal.GetBits(value).AsSpan()));

    public virtual void Write(char ch) => Write(new[] { ch });

    public virtual void Write(char[] chars) => Write(_encoding.GetBytes(chars));

    public virtual void Write(byte[] buffer) => Write(buffer, 0, buffer?.Length ?? 0);

    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);

    public virtual void Write(ReadOnlySpan<byte> buffer) => OutStream.Write(buffer);

    public virtual void Write(string value)
    {
        byte[] bytes = _encoding.GetBytes(value);
        Write7BitEncodedInt(bytes.Length);
        Write(bytes);
    }

    public virtual void Write(Half value) => WriteValue(value);

    public virtual void Write(char[] chars, int index, int count) => Write(_encoding.GetBytes(chars, index, count));

    public virtual void Write(ReadOnlySpan<char> chars) => Write(chars.ToArray());

    public void Write7BitEncodedInt(int value) => Write7BitEncodedInt64((uint)value);

    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);

    public virtual void Flush() => OutStream.Flush();

    public virtual void Close() => Dispose(true);

    public void Dispose() => Dispose(true);

    public void Write7BitEncodedInt64(long value)
    {
        for (; (ulong)value >= 0x80; value >>>= 7)
            Write((byte)(value | 0x80));

        Write((byte)value);
    }

    public virtual Threading.Tasks.ValueTask DisposeAsync() => new(Completed.Run(Close));

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && _leavesOpen)
            Flush();
        else if (disposing)
            OutStream.Close();
    }

    private void WriteValue<T>(T value) where T : struct =>
        OutStream.Write(MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in value)));
}
