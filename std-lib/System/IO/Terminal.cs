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
    /// Writes a query, then reads what has been typed, unechoed, waiting at most some milliseconds (-1 for ever).
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string ReadRaw(string query, int timeout);
}
