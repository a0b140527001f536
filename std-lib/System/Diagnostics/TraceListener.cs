namespace System.Diagnostics;

/// <summary>Receives the output of <see cref="Trace"/> and <see cref="Debug"/>.</summary>
public abstract class TraceListener : MarshalByRefObject
{
    public abstract void Write(string message);

    public abstract void WriteLine(string message);
}
