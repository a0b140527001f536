using System.IO;

namespace System.Diagnostics;

/// <summary>Sends trace output to a writer.</summary>
public class TextWriterTraceListener : TraceListener
{
    public TextWriterTraceListener(TextWriter writer)
    {
        Writer = writer;
    }

    public TextWriter Writer { get; set; }

    public override void Write(string message) => Writer.Write(message);

    public override void WriteLine(string message) => Writer.WriteLine(message);
}
