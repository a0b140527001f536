namespace System.IO;

/// <summary>A folder, named by its path.</summary>
public sealed partial class DirectoryInfo : FileSystemInfo
{
    public DirectoryInfo(string path) : base(path)
    {
    }

    public override string Name => FullPath == "/" ? FullPath : Path.GetFileName(FullPath.TrimEnd('/'));

    public override bool Exists => Status.IsDirectory;

    public DirectoryInfo? Parent => Directory.GetParent(Path.TrimEndingDirectorySeparator(FullPath));

    public DirectoryInfo Root => new("/");

    public void Create() => Directory.CreateDirectory(ChangingPath);

    public DirectoryInfo CreateSubdirectory(string path)
    {
        string inner = Path.GetFullPath(FileSystem.Checked(path), FullPath);
        return Path.IsWithin(inner, FullPath) && !Path.IsPathRooted(path)
            ? Directory.CreateDirectory(inner)
            : throw new ArgumentException($"'{path}' is not inside '{FullPath}'.", nameof(path));
    }

    public void MoveTo(string destDirName)
    {
        Directory.Move(FullPath, destDirName);
        Rename(destDirName);
    }

    public override void Delete() => Delete(false);

    public void Delete(bool recursive) => Directory.Delete(ChangingPath, recursive);
}
