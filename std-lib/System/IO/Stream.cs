using System.Buffers;

namespace System.IO;

/// <summary>A sequence of bytes that can be read, written, or both.</summary>
public abstract partial class Stream : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    public static readonly Stream Null = new NullStream();
    private const int CopyBufferSize = 1 << 16;

    public abstract bool CanRead { get; }

    public abstract bool CanWrite { get; }

    public abstract bool CanSeek { get; }

    public abstract long Length { get; }

    public abstract long Position { get; set; }

    public virtual bool CanTimeout => false;

    public virtual int ReadTimeout
    {
        get => throw NoTimeouts();
        set => throw NoTimeouts();
    }

    public virtual int WriteTimeout
    {
        get => throw NoTimeouts();
        set => throw NoTimeouts();
    }

    public abstract int Read(byte[] buffer, int offset, int count);

    public abstract void Write(byte[] buffer, int offset, int count);

    public abstract long Seek(long offset, SeekOrigin origin);

    public abstract void SetLength(long value);

    public abstract void Flush();

    public virtual int Read(Span<byte> buffer)
    {
        var bytes = new byte[buffer.Length];
        int count = Read(bytes, 0, bytes.Length);
        bytes.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public void ReadExactly(byte[] buffer, int offset, int count) =>
        ReadExactly(Part(buffer, offset, count));

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

    public virtual void WriteByte(byte value) => Write(new[] { value }, 0, 1);

    public void CopyTo(Stream destination) => CopyTo(destination, CopyBufferSize);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        byte[] buffer = ArrayPool<byte>.Shared.Rent(bufferSize);
        while (Read(buffer, 0, buffer.Length) is > 0 and int count)
            destination.Write(buffer, 0, count);

        ArrayPool<byte>.Shared.Return(buffer);
    }

    public void Dispose() => Close();

    public virtual void Close()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public static Stream Synchronized(Stream stream) =>
        stream as SynchronizedStream
        ?? new SynchronizedStream(stream ?? throw new ArgumentNullException(nameof(stream)));

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        Require.Position(minimumBytes, buffer.Length, nameof(minimumBytes));
        int total = 0;
        while (total < minimumBytes && Read(buffer[total..]) is > 0 and int count)
            total += count;

        return total < minimumBytes && throwOnEndOfStream ? throw new EndOfStreamException() : total;
    }

    protected virtual void Dispose(bool disposing)
    {
    }

    internal static Exception Unsupported(string action) =>
        new NotSupportedException("The stream cannot " + action + ".");

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count) => Part(buffer, offset, count);

    protected static void ValidateCopyToArguments(Stream destination, int bufferSize)
    {
        Require.NotNull(destination, nameof(destination));
        Require.InRange(bufferSize, 1, int.MaxValue, nameof(bufferSize));
        ObjectDisposedException.ThrowIf(!destination.CanWrite && !destination.CanRead, destination);
        if (!destination.CanWrite)
            throw Unsupported("write");
    }

    private protected static Span<byte> Part(byte[] buffer, int offset, int count)
    {
        Require.Range(offset, count, Require.Elements(buffer, nameof(buffer)).Length, nameof(offset));
        return new(buffer, offset, count);
    }

    /// <summary>The position that a seek asks for.</summary>
    private protected long Destination(long offset, SeekOrigin origin)
    {
        long target = offset + origin switch
        {
            SeekOrigin.Begin => 0,
            SeekOrigin.Current => Position,
            SeekOrigin.End => Length,
            _ => throw Errors.UnknownOption(nameof(origin)),
        };
        return target >= 0 ? target : throw new IOException("The position would be before the start of the stream.");
    }

    private static Exception NoTimeouts() => new InvalidOperationException("The stream has no timeouts.");

    private sealed class NullStream : SpanStream
    {
        public override bool CanRead => true;

        public override bool CanWrite => true;

        public override bool CanSeek => true;

        public override long Length => 0;

        public override long Position
        {
            get => 0;
            set
            {
            }
        }

        public override int Read(Span<byte> buffer) => 0;

        public override void Write(ReadOnlySpan<byte> buffer)
        {
        }

        public override void SetLength(long value)
        {
        }
    }
}
