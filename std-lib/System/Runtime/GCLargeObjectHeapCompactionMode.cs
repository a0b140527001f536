namespace System.Runtime;

/// <summary>
/// Whether the next collection should compact large objects. Each is mapped by itself, so there is no need.
/// </summary>
public enum GCLargeObjectHeapCompactionMode
{
    Default = 1,
    CompactOnce = 2,
}
