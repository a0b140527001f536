namespace System.IO;

/// <summary>The terminal behind the standard streams.</summary>
internal static class Terminal
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsTerminal(int descriptor);

    /// <summary>The rows in the upper half and the columns in the lower, or zero.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Size();

    /// <summary>
    /// Has keys arrive as they are pressed, unechoed, until <see cref="Restore"/> or the end of the process.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void TakeKeys(bool takesControlC);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Restore();

    /// <summary>Waits at most some milliseconds for something to read.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool HasInput(int timeout);
}
