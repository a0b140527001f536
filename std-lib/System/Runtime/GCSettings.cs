namespace System.Runtime;

/// <summary>Hints for the collector, which it keeps but does not act on.</summary>
public static class GCSettings
{
    public static bool IsServerGC => false;

    public static GCLatencyMode LatencyMode { get => GC.IsInRegion ? GCLatencyMode.NoGCRegion : field; set; } =
        GCLatencyMode.Interactive;

    public static GCLargeObjectHeapCompactionMode LargeObjectHeapCompactionMode { get; set; } =
        GCLargeObjectHeapCompactionMode.Default;
}
