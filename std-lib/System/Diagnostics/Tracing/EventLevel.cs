namespace System.Diagnostics.Tracing;

/// <summary>How much an event matters.</summary>
public enum EventLevel
{
    LogAlways,
    Critical,
    Error,
    Warning,
    Informational,
    Verbose,
}
