namespace System.IO;

/// <summary>What files and folders share: checking paths, and turning failed calls into exceptions.</summary>
internal static class FileSystem
{
    public const long NotFound = -2;
    public const long Busy = -11;
    public const long AlreadyExists = -17;
    public const long OtherDevice = -18;
    public const long NotADirectory = -20;
    public const long IsADirectory = -21;
    private const long NotPermitted = -1;
    private const long Denied = -13;
    private const long NameTooLong = -36;
    private const long TooManyLinks = -40;
    private const int MostLinksFollowed = 40;

    public static string Checked(string path, string name = "path")
    {
        ArgumentException.ThrowIfNullOrEmpty(path, name);
        return path.Contains('\0') ? throw new ArgumentException("A path cannot hold a NUL character.", name) : path;
    }

    public static long Check(long result, string path) =>
        result >= 0 ? result : throw Failure(result, path == null ? "[Unknown]" : Path.GetFullPath(path));

    public static Exception MissingDirectory(string path) =>
        new DirectoryNotFoundException($"A folder of the path '{Path.GetFullPath(path)}' does not exist.");

    /// <summary>The status of what a path leads to, or of a link that leads nowhere. No path is an error.</summary>
    public static FileStatus Probe(string path) =>
        !string.IsNullOrEmpty(path)
            && (FileCalls.Status(path, true, out FileStatus status) == 0
                || FileCalls.Status(path, false, out status) == 0) ? status : default;

    public static FileStatus StatusOf(string path) => Probe(Checked(path));

    public static FileStatus ExistingStatusOf(string path)
    {
        Check(FileCalls.Status(Checked(path), false, out _), path);
        return Probe(path);
    }

    public static FileAttributes AttributesOf(string path, FileStatus status)
    {
        FileAttributes attributes = (status.IsDirectory ? FileAttributes.Directory : 0)
            | (Path.GetFileName(path).StartsWith('.') ? FileAttributes.Hidden : 0)
            | (FileCalls.ReadLink(path) != null ? FileAttributes.ReparsePoint : 0)
            | (status.Permissions.HasFlag(UnixFileMode.UserWrite) ? 0 : FileAttributes.ReadOnly);
        return attributes != 0 ? attributes : FileAttributes.Normal;
    }

    public static void SetAccessed(string path, DateTime utc) =>
        Check(FileCalls.SetTimes(Checked(path), TicksOf(utc), FileCalls.Unchanged), path);

    public static void SetModified(string path, DateTime utc) =>
        Check(FileCalls.SetTimes(Checked(path), FileCalls.Unchanged, TicksOf(utc)), path);

    public static string CreateLink(string path, string pathToTarget)
    {
        Check(FileCalls.CreateLink(Checked(path), Checked(pathToTarget, nameof(pathToTarget))), path);
        return path;
    }

    /// <summary>Where a link leads, or null if the path is not a link.</summary>
    public static string ResolveLink(string linkPath, bool toTheEnd)
    {
        ExistingStatusOf(linkPath);
        string target = null;
        for (int followed = 0; FileCalls.ReadLink(target ?? linkPath) is { } next && (toTheEnd || followed == 0);
            followed++)
        {
            Check(followed == MostLinksFollowed ? TooManyLinks : 0, linkPath);
            target = Path.Combine(Path.GetDirectoryName(target ?? linkPath), next);
        }

        return target;
    }

    private static long TicksOf(DateTime time) =>
        (time.Kind == DateTimeKind.Local ? time.ToUniversalTime() : time).Ticks - DateTime.UnixEpoch.Ticks;

    private static Exception Failure(long result, string path) => result switch
    {
        NotFound when Directory.Exists(Path.GetDirectoryName(Path.TrimEndingDirectorySeparator(path))) =>
            new FileNotFoundException($"The file '{path}' does not exist.", path),
        NotFound or NotADirectory => MissingDirectory(path),
        NotPermitted or Denied or IsADirectory => new UnauthorizedAccessException($"Access to '{path}' is denied."),
        NameTooLong => new PathTooLongException($"The path '{path}', or a part of it, is too long."),
        AlreadyExists => new IOException($"'{path}' already exists.", (int)-result),
        Busy => new IOException($"The file '{path}' is in use elsewhere.", (int)-result),
        _ => new IOException($"{FileCalls.Describe((int)-result)}: '{path}'.", (int)-result),
    };
}
