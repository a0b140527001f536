namespace System.Diagnostics;

/// <summary>Receives the output of <see cref="Trace"/> and <see cref="Debug"/>.</summary>
public abstract class TraceListener : MarshalByRefObject, IDisposable
{
    protected TraceListener()
    {
    }

    protected TraceListener(string? name) => Name = name;

    [AllowNull]
    public virtual string Name
    {
        get => field ?? "";
        set;
    }

    public virtual bool IsThreadSafe => false;

    public int IndentLevel { get; set; }

    public int IndentSize { get; set; } = 4;

    protected bool NeedIndent { get; set; } = true;

    public abstract void Write(string? message);

    public virtual void Write(object? o) => Write(o?.ToString());

    public virtual void Write(object? o, string? category) => Write(o?.ToString(), category);

    public virtual void Write(string? message, string? category) => Write(Labelled(message, category));

    public abstract void WriteLine(string? message);

    public virtual void WriteLine(object? o) => WriteLine(o?.ToString());

    public virtual void WriteLine(object? o, string? category) => WriteLine(o?.ToString(), category);

    public virtual void WriteLine(string? message, string? category) => WriteLine(Labelled(message, category));

    public virtual void Fail(string? message) => Fail(message, null);

    public virtual void Fail(string? message, string? detailMessage) =>
        WriteLine($"Fail: {message} {detailMessage}".TrimEnd());

    public virtual void Flush()
    {
    }

    public virtual void Close()
    {
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) => Close();

    protected virtual void WriteIndent()
    {
        NeedIndent = false;
        Write(new string(' ', IndentLevel * IndentSize));
    }

    private static string Labelled(string message, string category) =>
        category == null ? message : $"{category}: {message}";
}
