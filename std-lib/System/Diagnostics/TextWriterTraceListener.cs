using System.IO;

namespace System.Diagnostics;

/// <summary>Sends trace output to a writer.</summary>
public class TextWriterTraceListener : TraceListener
{
    public TextWriterTraceListener()
    {
    }

    public TextWriterTraceListener(TextWriter writer) : this(writer, "")
    {
    }

    public TextWriterTraceListener(TextWriter writer, string? name) : base(name) => Writer = writer;

    public TextWriterTraceListener(Stream stream) : this(stream, "")
    {
    }

    public TextWriterTraceListener(Stream stream, string? name) : this(new StreamWriter(stream), name)
    {
    }

    public TextWriterTraceListener(string? fileName) : this(fileName, "")
    {
    }

    public TextWriterTraceListener(string? fileName, string? name) : this(File.AppendText(fileName), name)
    {
    }

    public TextWriter? Writer { get; set; }

    public override void Write(string? message)
    {
        if (NeedIndent)
            WriteIndent();

        Writer?.Write(message);
    }

    public override void WriteLine(string? message)
    {
        Write(message);
        Writer?.WriteLine();
        NeedIndent = true;
    }

    public override void Flush() => Writer?.Flush();

    public override void Close()
    {
        Writer?.Close();
        Writer = null;
    }
}
