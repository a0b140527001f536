using Microsoft.Win32.SafeHandles;

namespace System.IO;

// The times, permissions and links of files.
public static partial class File
{
    public static DateTime GetCreationTime(string path) => GetCreationTimeUtc(path).ToLocalTime();

    public static DateTime GetCreationTime(SafeFileHandle fileHandle) => GetCreationTime(fileHandle.Alias);

    public static void SetCreationTime(string path, DateTime creationTime) =>
        SetCreationTimeUtc(path, creationTime.ToUniversalTime());

    public static void SetCreationTime(SafeFileHandle fileHandle, DateTime creationTime) =>
        SetCreationTime(fileHandle.Alias, creationTime);

    public static DateTime GetCreationTimeUtc(string path) => FileSystem.StatusOf(path).Created;

    public static DateTime GetCreationTimeUtc(SafeFileHandle fileHandle) => GetCreationTimeUtc(fileHandle.Alias);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        FileSystem.SetModified(path, creationTimeUtc);

    public static void SetCreationTimeUtc(SafeFileHandle fileHandle, DateTime creationTimeUtc) =>
        SetCreationTimeUtc(fileHandle.Alias, creationTimeUtc);

    public static DateTime GetLastAccessTime(string path) => GetLastAccessTimeUtc(path).ToLocalTime();

    public static DateTime GetLastAccessTime(SafeFileHandle fileHandle) => GetLastAccessTime(fileHandle.Alias);

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        SetLastAccessTimeUtc(path, lastAccessTime.ToUniversalTime());

    public static void SetLastAccessTime(SafeFileHandle fileHandle, DateTime lastAccessTime) =>
        SetLastAccessTime(fileHandle.Alias, lastAccessTime);

    public static DateTime GetLastAccessTimeUtc(string path) => FileSystem.StatusOf(path).Accessed;

    public static DateTime GetLastAccessTimeUtc(SafeFileHandle fileHandle) => GetLastAccessTimeUtc(fileHandle.Alias);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        FileSystem.SetAccessed(path, lastAccessTimeUtc);

    public static void SetLastAccessTimeUtc(SafeFileHandle fileHandle, DateTime lastAccessTimeUtc) =>
        SetLastAccessTimeUtc(fileHandle.Alias, lastAccessTimeUtc);

    public static DateTime GetLastWriteTime(string path) => GetLastWriteTimeUtc(path).ToLocalTime();

    public static DateTime GetLastWriteTime(SafeFileHandle fileHandle) => GetLastWriteTime(fileHandle.Alias);

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        SetLastWriteTimeUtc(path, lastWriteTime.ToUniversalTime());

    public static void SetLastWriteTime(SafeFileHandle fileHandle, DateTime lastWriteTime) =>
        SetLastWriteTime(fileHandle.Alias, lastWriteTime);

    public static DateTime GetLastWriteTimeUtc(string path) => FileSystem.StatusOf(path).Modified;

    public static DateTime GetLastWriteTimeUtc(SafeFileHandle fileHandle) => GetLastWriteTimeUtc(fileHandle.Alias);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        FileSystem.SetModified(path, lastWriteTimeUtc);

    public static void SetLastWriteTimeUtc(SafeFileHandle fileHandle, DateTime lastWriteTimeUtc) =>
        SetLastWriteTimeUtc(fileHandle.Alias, lastWriteTimeUtc);

    public static FileAttributes GetAttributes(string path) =>
        FileSystem.AttributesOf(path, FileSystem.ExistingStatusOf(path));

    public static FileAttributes GetAttributes(SafeFileHandle fileHandle) =>
        GetAttributes(FileCalls.ReadLink(fileHandle.Alias));

    public static void SetAttributes(string path, FileAttributes fileAttributes)
    {
        const UnixFileMode AnyWrite = UnixFileMode.UserWrite | UnixFileMode.GroupWrite | UnixFileMode.OtherWrite;
        UnixFileMode mode = GetUnixFileMode(path);
        SetUnixFileMode(
            path, fileAttributes.HasFlag(FileAttributes.ReadOnly) ? mode & ~AnyWrite : mode | UnixFileMode.UserWrite);
    }

    public static void SetAttributes(SafeFileHandle fileHandle, FileAttributes fileAttributes) =>
        SetAttributes(fileHandle.Alias, fileAttributes);

    public static UnixFileMode GetUnixFileMode(string path) => FileSystem.ExistingStatusOf(path).Permissions;

    public static UnixFileMode GetUnixFileMode(SafeFileHandle fileHandle) => fileHandle.Status.Permissions;

    public static void SetUnixFileMode(string path, UnixFileMode mode) =>
        FileSystem.Check(FileCalls.SetMode(FileSystem.Checked(path), mode), path);

    public static void SetUnixFileMode(SafeFileHandle fileHandle, UnixFileMode mode) =>
        SetUnixFileMode(fileHandle.Alias, mode);

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget) =>
        new FileInfo(FileSystem.CreateLink(path, pathToTarget));

    public static FileSystemInfo? ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        FileSystem.ResolveLink(linkPath, returnFinalTarget) is { } target ? new FileInfo(target) : null;

    public static void Encrypt(string path) =>
        throw new PlatformNotSupportedException("Only Windows encrypts single files.");

    public static void Decrypt(string path) => Encrypt(path);
}
