namespace System.IO;

/// <summary>
/// The calls of the operating system on files. Each gives a negative <see cref="Error"/> when it fails.
/// </summary>
internal static class FileSystem
{
    public enum Error
    {
        Other = -1,
        NotFound = -2,
        Denied = -3,
        Exists = -4,
        NotEmpty = -5,
        NotADirectory = -6,
    }

    public enum Kind
    {
        Missing,
        File,
        Directory,
    }

    public static string Checked(string path, string name = "path")
    {
        ArgumentException.ThrowIfNullOrEmpty(path, name);
        return path.Contains('\0') ? throw new ArgumentException("A path cannot hold a NUL character.", name) : path;
    }

    public static long Check(long result, string path) => result >= 0 ? result : throw ((Error)result switch
    {
        Error.NotFound when Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(path))) =>
            new FileNotFoundException("The file '" + path + "' does not exist.", Path.GetFullPath(path)),
        Error.NotFound or Error.NotADirectory => MissingDirectory(path),
        Error.Denied => new UnauthorizedAccessException("Access to '" + path + "' is denied."),
        Error.Exists => new IOException("'" + path + "' already exists."),
        Error.NotEmpty => new IOException("The folder '" + path + "' is not empty."),
        _ => new IOException("Input or output failed on '" + path + "'."),
    });

    public static Exception MissingDirectory(string path) =>
        new DirectoryNotFoundException("A folder of the path '" + path + "' does not exist.");

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern Kind KindOf(string path);

    /// <summary>The ticks from 1970 to the last change, which for a missing file is the start of 1601.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long ModifiedAt(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Open(string path, FileMode mode, FileAccess access);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Read(int descriptor, ref byte buffer, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Write(int descriptor, ref byte buffer, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Seek(int descriptor, long offset, SeekOrigin origin);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetLength(int descriptor, long length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Close(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long DeleteFile(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long ChangeDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Rename(string source, string destination);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long DeleteDirectory(string path, bool recursive);

    /// <summary>The names in a folder.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string[] List(string path);
}
