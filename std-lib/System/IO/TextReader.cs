using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

/// <summary>A source of characters.</summary>
public abstract class TextReader : MarshalByRefObject, IDisposable
{
    public static readonly TextReader Null = new NullReader();

    /// <summary>Whether a read may wait for another party, such as the process at the far end of a pipe.</summary>
    private protected virtual bool MayBlock => false;

    public virtual int Peek() => -1;

    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        int read = 0;
        for (Span<char> part = Require.Segment(buffer, index, count, nameof(buffer));
            read < count && Read() is >= 0 and int next;)
            part[read++] = (char)next;

        return read;
    }

    public virtual int Read(Span<char> buffer)
    {
        var characters = new char[buffer.Length];
        int count = Read(characters, 0, characters.Length);
        characters.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        Require.Segment(buffer, index, count, nameof(buffer));
        int total = 0;
        for (int read = 1; read > 0 && total < count; total += read)
            read = Read(buffer, index + total, count - total);

        return total;
    }

    public virtual int ReadBlock(Span<char> buffer)
    {
        int total = 0;
        while (total < buffer.Length && Read(buffer[total..]) is > 0 and int count)
            total += count;

        return total;
    }

    public virtual string? ReadLine()
    {
        var line = new TextBuilder(80);
        for (int c; (c = Read()) >= 0; line.Append((char)c))
        {
            if (c == '\r' && Peek() == '\n')
                Read();
            if (c is '\r' or '\n')
                return line.ToString();
        }

        return line.Length > 0 ? line.ToString() : null;
    }

    public virtual string ReadToEnd()
    {
        var (text, part) = (new StringBuilder(), new char[4096]);
        while (Read(part, 0, part.Length) is > 0 and int count)
            text.Append(part, 0, count);

        return text.ToString();
    }

    public virtual Task<string?> ReadLineAsync() => Start(ReadLine, default);

    public virtual ValueTask<string?> ReadLineAsync(CancellationToken cancellationToken) =>
        new(Start(ReadLine, cancellationToken));

    public virtual Task<string> ReadToEndAsync() => ReadToEndAsync(default);

    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Start(ReadToEnd, cancellationToken);

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) =>
        Start(() => Read(buffer, index, count), default);

    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(Start(() => Read(buffer.Span), cancellationToken));

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public virtual void Close()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public static TextReader Synchronized(TextReader reader) =>
        reader as SynchronizedReader
        ?? new SynchronizedReader(reader ?? throw new ArgumentNullException(nameof(reader)));

    public virtual Task<int> ReadBlockAsync(char[] buffer, int index, int count) =>
        Start(() => ReadBlock(buffer, index, count), default);

    public virtual ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        new(Start(() => ReadBlock(buffer.Span), cancellationToken));

    protected virtual void Dispose(bool disposing)
    {
    }

    private Task<T> Start<T>(Func<T> operation, CancellationToken cancellation) =>
        MayBlock ? Task.Run(operation, cancellation).WaitAsync(cancellation) : Completed.Run(operation, cancellation);

    private sealed class NullReader : TextReader
    {
    }
}
