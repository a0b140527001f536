namespace System.Threading;

/// <summary>The timeouts that mean "for ever".</summary>
public static class Timeout
{
    public const int Infinite = -1;

    public static readonly TimeSpan InfiniteTimeSpan = TimeSpan.FromTicks(-TimeSpan.TicksPerMillisecond);

    internal static int ToMilliseconds(TimeSpan timeout, string name = "timeout")
    {
        long milliseconds = timeout.Ticks / TimeSpan.TicksPerMillisecond;
        if (milliseconds < Infinite || milliseconds > int.MaxValue)
            Throw.OutOfRange(name);

        return (int)milliseconds;
    }
}
