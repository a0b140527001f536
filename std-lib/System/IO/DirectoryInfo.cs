namespace System.IO;

/// <summary>A folder, named by its path.</summary>
public sealed class DirectoryInfo : FileSystemInfo
{
    public DirectoryInfo(string path) : base(path)
    {
    }

    public override string Name => Path.GetFileName(FullPath.TrimEnd('/'));

    public override bool Exists => Directory.Exists(FullPath);

    public DirectoryInfo Parent =>
        FullPath == "/" ? null : new DirectoryInfo(Path.GetDirectoryName(FullPath.TrimEnd('/')));

    public void Create() => Directory.CreateDirectory(FullPath);

    public DirectoryInfo CreateSubdirectory(string path) => Directory.CreateDirectory(Path.Combine(FullPath, path));

    public override void Delete() => Delete(false);

    public void Delete(bool recursive) => Directory.Delete(FullPath, recursive);

    public FileSystemInfo[] GetFileSystemInfos() =>
        Array.ConvertAll(
            Directory.GetFileSystemEntries(FullPath),
            path => File.Exists(path) ? new FileInfo(path) : (FileSystemInfo)new DirectoryInfo(path));

    public FileInfo[] GetFiles() => GetFiles("*");

    public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        Array.ConvertAll(Directory.GetFiles(FullPath, searchPattern, searchOption), path => new FileInfo(path));

    public IEnumerable<FileInfo> EnumerateFiles() => GetFiles();

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) => GetFiles(searchPattern);

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        GetFiles(searchPattern, searchOption);

    public DirectoryInfo[] GetDirectories() => GetDirectories("*");

    public DirectoryInfo[] GetDirectories(string searchPattern) =>
        GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        Array.ConvertAll(
            Directory.GetDirectories(FullPath, searchPattern, searchOption), path => new DirectoryInfo(path));

    public IEnumerable<DirectoryInfo> EnumerateDirectories() => GetDirectories();

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) => GetDirectories(searchPattern);

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        GetDirectories(searchPattern, searchOption);
}
