namespace System.Diagnostics.Tracing;

/// <summary>What a listener asks of a source of events.</summary>
public class EventCommandEventArgs : EventArgs
{
    private EventCommandEventArgs()
    {
    }
}
