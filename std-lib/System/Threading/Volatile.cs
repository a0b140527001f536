namespace System.Threading;

/// <summary>Reads and writes that are not reordered or removed.</summary>
public static class Volatile
{
    public static bool Read(ref bool location) => Load(ref location);

    public static int Read(ref int location) => Load(ref location);

    public static long Read(ref long location) => Load(ref location);

    public static T Read<T>(ref T location) where T : class => Load(ref location);

    public static void Write(ref bool location, bool value) => Store(ref location, value);

    public static void Write(ref int location, int value) => Store(ref location, value);

    public static void Write(ref long location, long value) => Store(ref location, value);

    public static void Write<T>(ref T location, T value) where T : class => Store(ref location, value);

    private static T Load<T>(ref T location)
    {
        T value = location;
        Interlocked.MemoryBarrier();
        return value;
    }

    private static void Store<T>(ref T location, T value)
    {
        Interlocked.MemoryBarrier();
        location = value;
    }
}
