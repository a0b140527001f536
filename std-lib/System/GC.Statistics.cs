using System.Diagnostics;

namespace System;

// Measuring the collector, and keeping it from running for a while.
public static partial class GC
{
    // The count of collections when the region without any began.
    private static int? s_regionStart;

    public static TimeSpan GetTotalPauseDuration() => TimeSpan.FromTicks(Measure(Figure.PauseTicks));

    public static GCMemoryInfo GetGCMemoryInfo() => GetGCMemoryInfo(GCKind.Any);

    public static GCMemoryInfo GetGCMemoryInfo(GCKind kind)
    {
        string memory = IO.File.ReadAllText("/proc/meminfo");
        long total = ProcessTable.Size(memory, "MemTotal");
        return new GCMemoryInfo
        {
            Index = kind == GCKind.Background ? 0 : CollectionCount(kind == GCKind.FullBlocking ? MaxGeneration : 0),
            HeapSizeBytes = Measure(Figure.Surviving),
            TotalCommittedBytes = Measure(Figure.Committed),
            TotalAvailableMemoryBytes = Measure(Figure.Limit) is > 0 and long limit ? limit : total,
            MemoryLoadBytes = total - ProcessTable.Size(memory, "MemAvailable"),
        };
    }

    public static bool TryStartNoGCRegion(long totalSize, bool disallowFullBlockingGC) => TryStartNoGCRegion(totalSize);

    public static bool TryStartNoGCRegion(long totalSize, long lohSize) => TryStartNoGCRegion(totalSize);

    public static bool TryStartNoGCRegion(long totalSize, long lohSize, bool disallowFullBlockingGC) =>
        TryStartNoGCRegion(totalSize);

    public static bool TryStartNoGCRegion(long totalSize)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(totalSize);
        if (IsInRegion)
            throw new InvalidOperationException("A region without collections has already begun.");

        Collect(0);
        s_regionStart = Postpone(totalSize) ? CollectionCount(0) : null;
        return s_regionStart != null;
    }

    public static void EndNoGCRegion()
    {
        bool wasKept = IsInRegion;
        s_regionStart = null;
        if (!wasKept)
            throw new InvalidOperationException(
                "No region without collections has begun, or a collection has ended it.");
    }

    internal static bool IsInRegion => s_regionStart == CollectionCount(0);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long Measure(Figure figure);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool Postpone(long bytes);

    private enum Figure
    {
        PauseTicks,
        Surviving,
        Committed,
        Limit,
        Allocated,
    }
}
