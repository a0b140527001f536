using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

// A stream that can seek is memory or a disk, and not worth waiting for. Any other may block, so it is read on the
// pool.
public abstract partial class Stream
{
    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Start(() => Read(buffer, offset, count), cancellationToken);

    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        return ((ReadOnlyMemory<byte>)buffer).Origin is (byte[] array, int start)
            ? new(ReadAsync(array, start, buffer.Length, cancellationToken))
            : ThroughArray();

        async ValueTask<int> ThroughArray()
        {
            var bytes = new byte[buffer.Length];
            int count = await ReadAsync(bytes, 0, bytes.Length, cancellationToken).ConfigureAwait(false);
            bytes.AsMemory(0, count).CopyTo(buffer);
            return count;
        }
    }

    public async ValueTask<int> ReadAtLeastAsync(
        Memory<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true,
        CancellationToken cancellationToken = default)
    {
        Require.Position(minimumBytes, buffer.Length, nameof(minimumBytes));
        int total = 0;
        while (total < minimumBytes
            && await ReadAsync(buffer[total..], cancellationToken).ConfigureAwait(false) is > 0 and int count)
            total += count;

        return total < minimumBytes && throwOnEndOfStream ? throw new EndOfStreamException() : total;
    }

    public ValueTask ReadExactlyAsync(
        byte[] buffer, int offset, int count, CancellationToken cancellationToken = default) =>
        ReadExactlyAsync(buffer.AsMemory(offset, count), cancellationToken);

    public ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(ReadAtLeastAsync(buffer, buffer.Length, true, cancellationToken).AsTask());

    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Start(() =>
    {
        Write(buffer, offset, count);
        return count;
    }, cancellationToken);

    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(
            buffer.Origin is (byte[] array, int start)
                ? WriteAsync(array, start, buffer.Length, cancellationToken)
                : WriteAsync(buffer.ToArray(), 0, buffer.Length, cancellationToken));

    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, CopyBufferSize);

    public Task CopyToAsync(Stream destination, int bufferSize) => CopyToAsync(destination, bufferSize, default);

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        CopyToAsync(destination, CopyBufferSize, cancellationToken);

    public virtual async Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken)
    {
        ValidateCopyToArguments(destination, bufferSize);
        Memory<byte> buffer = new byte[bufferSize];
        while (await ReadAsync(buffer, cancellationToken).ConfigureAwait(false) is > 0 and int count)
            await destination.WriteAsync(buffer[..count], cancellationToken).ConfigureAwait(false);
    }

    public Task FlushAsync() => FlushAsync(default);

    public virtual Task FlushAsync(CancellationToken cancellationToken) => Completed.Run(Flush, cancellationToken);

    public virtual ValueTask DisposeAsync() => new(Completed.Run(Close));

    public virtual IAsyncResult BeginRead(
        byte[] buffer, int offset, int count, AsyncCallback? callback, object? state) =>
        TaskToAsyncResult.Begin(Start(() => Read(buffer, offset, count), default), callback, state);

    public virtual int EndRead(IAsyncResult asyncResult) => TaskToAsyncResult.End<int>(asyncResult);

    public virtual IAsyncResult BeginWrite(
        byte[] buffer, int offset, int count, AsyncCallback? callback, object? state) =>
        TaskToAsyncResult.Begin(Task.Run(() => Write(buffer, offset, count)), callback, state);

    public virtual void EndWrite(IAsyncResult asyncResult) => TaskToAsyncResult.End(asyncResult);

    private Task<int> Start(Func<int> operation, CancellationToken cancellation) =>
        CanSeek ? Completed.Run(operation, cancellation) : Task.Run(operation, cancellation);
}
