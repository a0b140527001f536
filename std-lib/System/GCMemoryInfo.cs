namespace System;

/// <summary>The state of the heap and of the machine's memory.</summary>
public readonly struct GCMemoryInfo
{
    private const int HighLoadPercent = 90;

    public long Index { get; internal init; }

    public long HeapSizeBytes { get; internal init; }

    public long TotalCommittedBytes { get; internal init; }

    public long TotalAvailableMemoryBytes { get; internal init; }

    public long MemoryLoadBytes { get; internal init; }

    public long HighMemoryLoadThresholdBytes => TotalAvailableMemoryBytes / 100 * HighLoadPercent;

    public bool Compacted => false;

    public bool Concurrent => false;
}
