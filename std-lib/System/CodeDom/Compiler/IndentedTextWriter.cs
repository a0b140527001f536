using System.IO;

namespace System.CodeDom.Compiler;

/// <summary>Indents each line that it passes to another writer.</summary>
public class IndentedTextWriter : TextWriter
{
    public const string DefaultTabString = "    ";

    private readonly string _tab;
    private int _indent;
    private bool _startsLine = true;

    public IndentedTextWriter(TextWriter writer) : this(writer, DefaultTabString)
    {
    }

    public IndentedTextWriter(TextWriter writer, string tabString) : base(CultureInfo.InvariantCulture)
    {
        Require.NotNull(writer, nameof(writer));
        InnerWriter = writer;
        _tab = tabString;
    }

    public TextWriter InnerWriter { get; }

    public int Indent
    {
        get => _indent;
        set => _indent = Math.Max(value, 0);
    }

    public override Encoding Encoding => InnerWriter.Encoding;

    public override void Write(char value) => Write(value.ToString());

    public override void Write(string? s)
    {
        OutputTabs();
        InnerWriter.Write(s);
    }

    public override void WriteLine() => WriteLine("");

    public override void WriteLine(string? s)
    {
        Write(s);
        InnerWriter.WriteLine();
        _startsLine = true;
    }

    public void WriteLineNoTabs(string? s) => InnerWriter.WriteLine(s);

    public override void Flush() => InnerWriter.Flush();

    public override void Close() => InnerWriter.Close();

    public Threading.Tasks.Task WriteLineNoTabsAsync(string? s) => InnerWriter.WriteLineAsync(s);

    protected virtual void OutputTabs()
    {
        for (int i = 0; _startsLine && i < _indent; i++)
            InnerWriter.Write(_tab);

        _startsLine = false;
    }

    protected virtual Threading.Tasks.Task OutputTabsAsync() => Completed.Run(OutputTabs);
}
