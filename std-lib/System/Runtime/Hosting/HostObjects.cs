namespace System.Runtime.Hosting;

/// <summary>The objects that the host holds, by numbers that are never used twice.</summary>
internal static class HostObjects
{
    private static readonly Dictionary<long, object> s_held = new();
    private static long s_latest;

    internal static long Hold(object value)
    {
        lock (s_held)
        {
            s_held[++s_latest] = value;
            return s_latest;
        }
    }

    internal static object Find(long number)
    {
        lock (s_held)
        {
            return s_held[number];
        }
    }

    internal static void Release(long number)
    {
        lock (s_held)
        {
            s_held.Remove(number);
        }
    }
}
