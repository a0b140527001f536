namespace System.IO;

/// <summary>Lets threads share a writer: each call is made whole, under a lock.</summary>
internal sealed class SynchronizedWriter : TextWriter
{
    private readonly TextWriter _inner;

    public SynchronizedWriter(TextWriter inner) : base(inner.FormatProvider) => _inner = inner;

    public override Encoding Encoding => _inner.Encoding;

    [AllowNull]
    public override string NewLine
    {
        get => _inner.NewLine;
        set => _inner.NewLine = value;
    }

    public override void Write(char value)
    {
        lock (this)
            _inner.Write(value);
    }

    public override void Write(string? value)
    {
        lock (this)
            _inner.Write(value);
    }

    public override void Write(char[] buffer, int index, int count)
    {
        lock (this)
            _inner.Write(buffer, index, count);
    }

    public override void WriteLine()
    {
        lock (this)
            _inner.WriteLine();
    }

    public override void WriteLine(string? value)
    {
        lock (this)
            _inner.WriteLine(value);
    }

    public override void Flush()
    {
        lock (this)
            _inner.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        lock (this)
            _inner.Dispose();
    }
}
