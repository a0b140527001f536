namespace System.IO;

/// <summary>The standard streams of the process, whose output the runtime buffers.</summary>
internal static class StandardStreams
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void WriteText(int descriptor, ref char text, int length, bool endsLine);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void WriteBytes(int descriptor, ref byte bytes, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Flush();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Read(ref byte buffer, int capacity);
}
