namespace System.Runtime;

/// <summary>How much a program minds being paused.</summary>
public enum GCLatencyMode
{
    Batch,
    Interactive,
    LowLatency,
    SustainedLowLatency,
    NoGCRegion,
}
