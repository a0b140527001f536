using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

/// <summary>A sequence of bytes that can be read, written, or both.</summary>
public abstract class Stream : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    public static readonly Stream Null = new NullStream();

    public abstract bool CanRead { get; }

    public abstract bool CanWrite { get; }

    public abstract bool CanSeek { get; }

    public abstract long Length { get; }

    public abstract long Position { get; set; }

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
        ReadExactly(Require.Segment(buffer, offset, count, nameof(buffer)));

    public void ReadExactly(Span<byte> buffer)
    {
        while (!buffer.IsEmpty)
        {
            int count = Read(buffer);
            buffer = count > 0 ? buffer.Slice(count) : throw new EndOfStreamException();
        }
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

    public virtual void WriteByte(byte value) => Write(new[] { value }, 0, 1);

    public void CopyTo(Stream destination) => CopyTo(destination, 16384);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        Require.NotNull(destination, nameof(destination));
        Require.InRange(bufferSize, 1, int.MaxValue, nameof(bufferSize));
        var buffer = new byte[bufferSize];
        for (int count; (count = Read(buffer, 0, bufferSize)) > 0;)
            destination.Write(buffer, 0, count);
    }

    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Completed.Run(() => Read(buffer, offset, count), cancellationToken);

    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Read(buffer.Span), cancellationToken));

    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Completed.Run(() => Write(buffer, offset, count), cancellationToken);

    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Completed.Run(() => Write(buffer.Span), cancellationToken));

    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, default);

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        Completed.Run(() => CopyTo(destination), cancellationToken);

    public Task FlushAsync() => FlushAsync(default);

    public virtual Task FlushAsync(CancellationToken cancellationToken) => Completed.Run(Flush, cancellationToken);

    public virtual ValueTask DisposeAsync() => new(Completed.Run(Close));

    public void Dispose() => Close();

    public virtual void Close() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
    }

    private protected static Exception Unsupported(string action) =>
        new NotSupportedException("The stream cannot " + action + ".");

    private sealed class NullStream : MemoryStream
    {
        public override void Write(byte[] buffer, int offset, int count)
        {
        }

        public override void WriteByte(byte value)
        {
        }

        protected override void Dispose(bool disposing)
        {
        }
    }
}
