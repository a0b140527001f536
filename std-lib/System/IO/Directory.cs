namespace System.IO;

/// <summary>Creates, lists and deletes folders.</summary>
public static partial class Directory
{
    private const UnixFileMode OwnerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.UserExecute;
    private const UnixFileMode Everyone = UnixFileMode.StickyBit - 1;

    public static bool Exists([NotNullWhen(true)] string? path) => FileSystem.Probe(path).IsDirectory;

    public static string GetCurrentDirectory() => Environment.CurrentDirectory;

    public static void SetCurrentDirectory(string path) =>
        FileSystem.Check(FileCalls.ChangeDirectory(Existing(path)), path);

    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));

    public static string[] GetLogicalDrives() =>
        Array.ConvertAll(File.ReadAllLines("/proc/self/mounts"), line => line.Split(' ')[1].Replace(@"\040", " "));

    public static DirectoryInfo? GetParent(string path) =>
        Path.GetDirectoryName(Path.GetFullPath(path)) is { } parent ? new(parent) : null;

    public static DirectoryInfo CreateDirectory(string path) => CreateDirectory(path, Everyone);

    public static DirectoryInfo CreateDirectory(string path, UnixFileMode unixCreateMode)
    {
        var folder = new DirectoryInfo(path);
        if (!Exists(path) && folder.Parent is { } parent && !Path.Exists(parent.FullName))
            parent.Create();

        long result = FileCalls.CreateDirectory(folder.FullName, unixCreateMode);
        FileSystem.Check(Exists(folder.FullName) ? 0 : result, path);
        return folder;
    }

    public static DirectoryInfo CreateTempSubdirectory(string? prefix = null)
    {
        if (prefix?.Contains('/') == true)
            Throw.Argument("The prefix cannot hold a separator.", nameof(prefix));

        string path = Path.GetTempPath() + prefix + Guid.NewGuid().ToString("N");
        FileSystem.Check(FileCalls.CreateDirectory(path, OwnerOnly), path);
        return new(path);
    }

    public static void Delete(string path) => Delete(path, false);

    public static void Delete(string path, bool recursive) =>
        FileSystem.Check(
            FileCalls.ReadLink(Existing(path)) != null
                ? FileCalls.Delete(path)
                : FileCalls.DeleteDirectory(path, recursive), path);

    public static void Move(string sourceDirName, string destDirName)
    {
        if (!Path.Exists(FileSystem.Checked(sourceDirName, nameof(sourceDirName))))
            throw FileSystem.MissingDirectory(sourceDirName);

        FileSystem.Check(
            Path.Exists(FileSystem.Checked(destDirName, nameof(destDirName)))
                ? FileSystem.AlreadyExists
                : FileCalls.Rename(sourceDirName, destDirName), destDirName);
    }

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget) =>
        new DirectoryInfo(FileSystem.CreateLink(path, pathToTarget));

    public static FileSystemInfo? ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        FileSystem.ResolveLink(linkPath, returnFinalTarget) is { } target ? new DirectoryInfo(target) : null;

    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);

    public static void SetCreationTime(string path, DateTime creationTime) => File.SetCreationTime(path, creationTime);

    public static DateTime GetCreationTimeUtc(string path) => File.GetCreationTimeUtc(path);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        File.SetCreationTimeUtc(path, creationTimeUtc);

    public static DateTime GetLastAccessTime(string path) => File.GetLastAccessTime(path);

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        File.SetLastAccessTime(path, lastAccessTime);

    public static DateTime GetLastAccessTimeUtc(string path) => File.GetLastAccessTimeUtc(path);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        File.SetLastAccessTimeUtc(path, lastAccessTimeUtc);

    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        File.SetLastWriteTime(path, lastWriteTime);

    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        File.SetLastWriteTimeUtc(path, lastWriteTimeUtc);

    internal static string Existing(string path) =>
        Exists(FileSystem.Checked(path)) ? path : throw FileSystem.MissingDirectory(path);
}
