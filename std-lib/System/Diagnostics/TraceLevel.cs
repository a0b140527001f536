namespace System.Diagnostics;

/// <summary>How much is traced.</summary>
public enum TraceLevel
{
    Off,
    Error,
    Warning,
    Info,
    Verbose,
}
