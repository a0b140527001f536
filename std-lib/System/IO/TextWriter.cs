namespace System.IO;

/// <summary>A destination for characters.</summary>
public abstract partial class TextWriter : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    public static readonly TextWriter Null = new NullWriter();
    private readonly IFormatProvider _provider;
    protected char[] CoreNewLine = ['\n'];

    protected TextWriter()
    {
    }

    protected TextWriter(IFormatProvider? formatProvider)
    {
        _provider = formatProvider;
    }

    public abstract Encoding Encoding { get; }

    public virtual IFormatProvider FormatProvider => _provider ?? CultureInfo.CurrentCulture;

    [AllowNull]
    public virtual string NewLine
    {
        get => CoreNewLine is ['\n'] ? "\n" : new string(CoreNewLine);
        set => CoreNewLine = (value ?? "\n").ToCharArray();
    }

    public static TextWriter Synchronized(TextWriter writer)
    {
        Require.NotNull(writer, nameof(writer));
        return writer is SynchronizedWriter or ConsoleWriter ? writer : new SynchronizedWriter(writer);
    }

    public virtual void Flush()
    {
    }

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

    protected virtual void Dispose(bool disposing)
    {
    }

    // Everything ends here unless a derived class takes it sooner.
    public virtual void Write(char value)
    {
    }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in Require.Segment(buffer, index, count, nameof(buffer)))
            Write(c);
    }

    public virtual void Write(char[]? buffer)
    {
        if (buffer != null)
            Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray());

    public virtual void Write(string? value) => Write(value?.ToCharArray());

    public virtual void Write(bool value) => Write(value.ToString());

    public virtual void Write(StringBuilder? value) => Write(value?.ToString());

    public virtual void Write(object? value) => Write(CompositeFormatter.FormatItem(value, null, FormatProvider));

    public virtual void Write(int value) => Write(value.ToString(FormatProvider));

    public virtual void Write(uint value) => Write(value.ToString(FormatProvider));

    public virtual void Write(long value) => Write(value.ToString(FormatProvider));

    public virtual void Write(ulong value) => Write(value.ToString(FormatProvider));

    public virtual void Write(float value) => Write(value.ToString(FormatProvider));

    public virtual void Write(double value) => Write(value.ToString(FormatProvider));

    public virtual void Write(decimal value) => Write(value.ToString(FormatProvider));

    public virtual void Write(string format, object? arg0) => Write(string.Format(FormatProvider, format, arg0));

    public virtual void Write(string format, object? arg0, object? arg1) =>
        Write(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void Write(string format, object? arg0, object? arg1, object? arg2) =>
        Write(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void Write(string format, params object?[] arg) => Write(string.Format(FormatProvider, format, arg));

    public virtual void Write(string format, params ReadOnlySpan<object?> arg) =>
        Write(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine(string format, object? arg0) =>
        WriteLine(string.Format(FormatProvider, format, arg0));

    public virtual void WriteLine(string format, object? arg0, object? arg1) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void WriteLine(string format, object? arg0, object? arg1, object? arg2) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void WriteLine(string format, params object?[] arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine(string format, params ReadOnlySpan<object?> arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine() => Write(CoreNewLine);

    public virtual void WriteLine(string? value)
    {
        Write(value);
        Write(NewLine);
    }

    public virtual void WriteLine(object? value) =>
        WriteLine(CompositeFormatter.FormatItem(value, null, FormatProvider));

    public virtual void WriteLine(StringBuilder? value) => WriteLine(value?.ToString());

    public virtual void WriteLine(char[]? buffer) => WriteLine(new string(buffer));

    public virtual void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));

    public virtual void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(buffer.ToString());

    public virtual void WriteLine(bool value) => WriteLine(value.ToString());

    public virtual void WriteLine(char value) => WriteLine(value.ToString());

    public virtual void WriteLine(int value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(uint value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(long value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(ulong value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(float value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(double value) => WriteLine(value.ToString(FormatProvider));

    public virtual void WriteLine(decimal value) => WriteLine(value.ToString(FormatProvider));

    public static TextWriter CreateBroadcasting(params TextWriter[] writers) =>
        writers.Length == 0 ? Null : new BroadcastingWriter([.. writers]);

    private sealed class NullWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
    }
}
