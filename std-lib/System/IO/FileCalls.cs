namespace System.IO;

/// <summary>The operating system's calls on paths. Each gives a negated <c>errno</c> when it fails.</summary>
internal static class FileCalls
{
    /// <summary>A time that <see cref="SetTimes"/> leaves alone.</summary>
    public const long Unchanged = long.MinValue;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Status(string path, bool followsLinks, out FileStatus status);

    /// <summary>The times are ticks since 1970.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetTimes(string path, long accessed, long modified);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetMode(string path, UnixFileMode mode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Delete(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Rename(string source, string destination);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateLink(string path, string target);

    /// <summary>Null unless the path is a link.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string ReadLink(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long ChangeDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateDirectory(string path, UnixFileMode mode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long DeleteDirectory(string path, bool recursive);

    /// <summary>
    /// The names in a folder, each after a letter: <c>d</c> for a folder, <c>l</c> for a link, or <c>f</c>.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] List(string path, out long result);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Describe(int error);
}
