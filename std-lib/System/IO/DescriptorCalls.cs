namespace System.IO;

/// <summary>The operating system's calls on open files. Each gives a negated <c>errno</c> when it fails.</summary>
internal static class DescriptorCalls
{
    /// <summary>As a position: wherever the descriptor is, which is all that a pipe knows.</summary>
    public const long Next = -1;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Open(string path, FileAccess access, int flags, UnixFileMode mode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Close(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Read(int descriptor, ref byte buffer, int count, long position);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Write(int descriptor, ref byte buffer, int count, long position);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Position(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetPosition(int descriptor, long position);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetLength(int descriptor, long length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Status(int descriptor, out FileStatus status);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Synchronize(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Lock(int descriptor, bool isExclusive);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long LockRange(int descriptor, RangeLock kind, long start, long length);

    public enum RangeLock : short
    {
        Shared,
        Exclusive,
        None,
    }
}
