namespace System.Diagnostics.Tracing;

/// <summary>The groups that an event belongs to, which each source numbers for itself.</summary>
[Flags]
public enum EventKeywords : long
{
    All = -1,
    None = 0,
}
