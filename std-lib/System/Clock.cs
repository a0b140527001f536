namespace System;

/// <summary>The clocks of the operating system.</summary>
internal static class Clock
{
    /// <summary>Nanoseconds since some fixed moment.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Monotonic();

    /// <summary>Ticks since the start of 1970, in universal time.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long UnixTicks();
}
