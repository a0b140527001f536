namespace System;

/// <summary>
/// Controls the garbage collector, which has two generations: young objects are in 0, and old ones in 2.
/// </summary>
public static partial class GC
{
    public static int MaxGeneration => 2;

    public static void Collect() => CollectCore(true);

    public static void Collect(int generation)
    {
        CheckGeneration(generation);
        CollectCore(generation > 0);
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) =>
        Collect(generation);

    public static int CollectionCount(int generation)
    {
        CheckGeneration(generation);
        return generation > MaxGeneration ? 0 : CountCollections(generation > 0);
    }

    public static int GetGeneration(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return IsOld(obj) ? MaxGeneration : 0;
    }

    public static int GetGeneration(WeakReference wo) => GetGeneration(wo?.Target);

    /// <summary>A hint, which the collector does not act on.</summary>
    public static void AddMemoryPressure(long bytesAllocated) =>
        Require.NotNegative(bytesAllocated - 1, nameof(bytesAllocated));

    public static void RemoveMemoryPressure(long bytesAllocated) => AddMemoryPressure(bytesAllocated);

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            Collect();
            WaitForPendingFinalizers();
            Collect();
        }
        return UsedBytes();
    }

    public static long GetTotalAllocatedBytes(bool precise = false) => Measure(Figure.Allocated);

    public static void SuppressFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        SetFinalization(obj, false);
    }

    public static void ReRegisterForFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        SetFinalization(obj, true);
    }

    /// <summary>Allocates an array. Nothing moves, so every array is as good as pinned.</summary>
    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];

    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long GetAllocatedBytesForCurrentThread();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void KeepAlive(object? obj);

    /// <summary>Runs the finalizers that are due, on the calling thread.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void WaitForPendingFinalizers();

    private static void CheckGeneration(int generation)
    {
        if (generation < 0)
            throw new ArgumentOutOfRangeException(nameof(generation), "A generation cannot be negative.");
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void CollectCore(bool isMajor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CountCollections(bool majorOnly);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool IsOld(object obj);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void SetFinalization(object obj, bool isWanted);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long UsedBytes();
}
