using System.Linq;

namespace System.IO;

// Listing what a folder holds.
public sealed partial class DirectoryInfo
{
    public IEnumerable<FileInfo> EnumerateFiles() => EnumerateFiles("*");

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) =>
        EnumerateFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(searchPattern, EnumerationOptions.For(searchOption));

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        Directory.EnumerateFiles(FullPath, searchPattern, enumerationOptions).Select(path => new FileInfo(path));

    public FileInfo[] GetFiles() => [.. EnumerateFiles()];

    public FileInfo[] GetFiles(string searchPattern) => [.. EnumerateFiles(searchPattern)];

    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        [.. EnumerateFiles(searchPattern, searchOption)];

    public FileInfo[] GetFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFiles(searchPattern, enumerationOptions)];

    public IEnumerable<DirectoryInfo> EnumerateDirectories() => EnumerateDirectories("*");

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) =>
        EnumerateDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(searchPattern, EnumerationOptions.For(searchOption));

    public IEnumerable<DirectoryInfo> EnumerateDirectories(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Directory.EnumerateDirectories(FullPath, searchPattern, enumerationOptions)
            .Select(path => new DirectoryInfo(path));

    public DirectoryInfo[] GetDirectories() => [.. EnumerateDirectories()];

    public DirectoryInfo[] GetDirectories(string searchPattern) => [.. EnumerateDirectories(searchPattern)];

    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        [.. EnumerateDirectories(searchPattern, searchOption)];

    public DirectoryInfo[] GetDirectories(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateDirectories(searchPattern, enumerationOptions)];

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => EnumerateFileSystemInfos("*");

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) =>
        EnumerateFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemInfos(searchPattern, EnumerationOptions.For(searchOption));

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Directory.EnumerateFileSystemEntries(FullPath, searchPattern, enumerationOptions).Select(At);

    public FileSystemInfo[] GetFileSystemInfos() => [.. EnumerateFileSystemInfos()];

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern) => [.. EnumerateFileSystemInfos(searchPattern)];

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        [.. EnumerateFileSystemInfos(searchPattern, searchOption)];

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFileSystemInfos(searchPattern, enumerationOptions)];

    private static FileSystemInfo At(string path) =>
        Directory.Exists(path) ? new DirectoryInfo(path) : new FileInfo(path);
}
