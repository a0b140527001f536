using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

// These finish before they return, so that writes which nobody awaits still keep their order.
public abstract partial class TextWriter
{
    public virtual Task WriteAsync(char value) => Completed.Run(() => Write(value));

    public virtual Task WriteAsync(string? value) => Completed.Run(() => Write(value));

    public Task WriteAsync(char[]? buffer) => WriteAsync(buffer ?? [], 0, buffer?.Length ?? 0);

    public virtual Task WriteAsync(char[] buffer, int index, int count) =>
        Completed.Run(() => Write(buffer, index, count));

    public virtual Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Completed.Run(() => Write(buffer.Span), cancellationToken);

    public virtual Task WriteAsync(StringBuilder? value, CancellationToken cancellationToken = default) =>
        Completed.Run(() => Write(value), cancellationToken);

    public virtual Task WriteLineAsync() => WriteAsync(CoreNewLine);

    public virtual Task WriteLineAsync(char value) => Completed.Run(() => WriteLine(value));

    public virtual Task WriteLineAsync(string? value) => Completed.Run(() => WriteLine(value));

    public Task WriteLineAsync(char[]? buffer) => WriteLineAsync(buffer ?? [], 0, buffer?.Length ?? 0);

    public virtual Task WriteLineAsync(char[] buffer, int index, int count) =>
        Completed.Run(() => WriteLine(buffer, index, count));

    public virtual Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteLine(buffer.Span), cancellationToken);

    public virtual Task WriteLineAsync(StringBuilder? value, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteLine(value), cancellationToken);

    public virtual Task FlushAsync() => Completed.Run(Flush);

    public virtual Task FlushAsync(CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested ? Task.FromCanceled(cancellationToken) : FlushAsync();

    public virtual ValueTask DisposeAsync() => new(Completed.Run(Close));
}
