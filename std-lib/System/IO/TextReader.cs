using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

/// <summary>A source of characters.</summary>
public abstract class TextReader : MarshalByRefObject, IDisposable
{
    public static readonly TextReader Null = new NullReader();

    public virtual int Peek() => -1;

    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count) =>
        Read(Require.Segment(buffer, index, count, nameof(buffer)));

    public virtual int Read(Span<char> buffer)
    {
        int count = 0;
        for (int c; count < buffer.Length && (c = Read()) >= 0;)
            buffer[count++] = (char)c;

        return count;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        int total = 0;
        for (int read = 1; read > 0 && total < count; total += read)
            read = Read(buffer, index + total, count - total);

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
        var text = new TextBuilder(256);
        for (int c; (c = Read()) >= 0;)
            text.Append((char)c);

        return text.ToString();
    }

    public virtual Task<string> ReadLineAsync() => Completed.Run(ReadLine);

    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new(Completed.Run(ReadLine, cancellationToken));

    public virtual Task<string> ReadToEndAsync() => Completed.Run(ReadToEnd);

    public virtual Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Completed.Run(ReadToEnd, cancellationToken);

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count) =>
        Completed.Run(() => Read(buffer, index, count));

    public void Dispose() => Dispose(true);

    public virtual void Close() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
    }

    private sealed class NullReader : TextReader
    {
    }
}
