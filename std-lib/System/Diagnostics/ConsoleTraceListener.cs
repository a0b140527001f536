namespace System.Diagnostics;

/// <summary>Sends trace output to the console.</summary>
public class ConsoleTraceListener : TextWriterTraceListener
{
    public ConsoleTraceListener() : this(false)
    {
    }

    public ConsoleTraceListener(bool useErrorStream) : base(useErrorStream ? Console.Error : Console.Out)
    {
    }

    /// <summary>The console is not the listener's to close.</summary>
    public sealed override void Close()
    {
    }
}
