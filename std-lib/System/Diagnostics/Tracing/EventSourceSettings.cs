namespace System.Diagnostics.Tracing;

/// <summary>How a source of events writes them.</summary>
[Flags]
public enum EventSourceSettings
{
    Default = 0,
    ThrowOnEventWriteErrors = 1,
    EtwManifestEventFormat = 4,
    EtwSelfDescribingEventFormat = 8,
}
