namespace System.IO;

/// <summary>Collects text in a <see cref="StringBuilder"/>.</summary>
public class StringWriter : TextWriter
{
    private readonly StringBuilder _builder;
    private bool _isClosed;

    public StringWriter() : this(new StringBuilder())
    {
    }

    public StringWriter(IFormatProvider? formatProvider) : this(new StringBuilder(), formatProvider)
    {
    }

    public StringWriter(StringBuilder sb) : this(sb, null)
    {
    }

    public StringWriter(StringBuilder sb, IFormatProvider? formatProvider) : base(formatProvider)
    {
        Require.NotNull(sb, nameof(sb));
        _builder = sb;
    }

    public override Encoding Encoding => Encoding.Unicode;

    private StringBuilder Open
    {
        get
        {
            ObjectDisposedException.ThrowIf(_isClosed, this);
            return _builder;
        }
    }

    public virtual StringBuilder GetStringBuilder() => _builder;

    public override void Write(char value) => Open.Append(value);

    public override void Write(string? value) => Open.Append(value);

    public override void Write(ReadOnlySpan<char> buffer) => Open.Append(buffer);

    public override void Write(char[] buffer, int index, int count) =>
        Open.Append(Require.Segment(buffer, index, count, nameof(buffer)));

    public override string ToString() => _builder.ToString();

    protected override void Dispose(bool disposing) => _isClosed = true;
}
