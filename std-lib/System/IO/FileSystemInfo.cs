namespace System.IO;

/// <summary>A file or a folder, named by its path. What it says was read when it was first asked.</summary>
public abstract class FileSystemInfo : MarshalByRefObject
{
    protected string FullPath;
    protected string OriginalPath;
    private FileStatus? _status;

    protected FileSystemInfo()
    {
    }

    private protected FileSystemInfo(string path) => Rename(path);

    public virtual string FullName => FullPath;

    public abstract string Name { get; }

    public abstract bool Exists { get; }

    public string Extension =>
        FullPath.LastIndexOf('.') is int dot && dot > FullPath.LastIndexOf('/') ? FullPath[dot..] : "";

    public string? LinkTarget => FileCalls.ReadLink(FullPath);

    public FileAttributes Attributes
    {
        get => Status.Exists ? FileSystem.AttributesOf(FullPath, Status) : (FileAttributes)(-1);
        set => File.SetAttributes(ChangingPath, value);
    }

    public UnixFileMode UnixFileMode
    {
        get => Status.Exists ? Status.Permissions : (UnixFileMode)(-1);
        set => File.SetUnixFileMode(ChangingPath, value);
    }

    public DateTime CreationTime
    {
        get => Status.Created.ToLocalTime();
        set => File.SetCreationTime(ChangingPath, value);
    }

    public DateTime CreationTimeUtc
    {
        get => Status.Created;
        set => File.SetCreationTimeUtc(ChangingPath, value);
    }

    public DateTime LastAccessTime
    {
        get => Status.Accessed.ToLocalTime();
        set => File.SetLastAccessTime(ChangingPath, value);
    }

    public DateTime LastAccessTimeUtc
    {
        get => Status.Accessed;
        set => File.SetLastAccessTimeUtc(ChangingPath, value);
    }

    public DateTime LastWriteTime
    {
        get => Status.Modified.ToLocalTime();
        set => File.SetLastWriteTime(ChangingPath, value);
    }

    public DateTime LastWriteTimeUtc
    {
        get => Status.Modified;
        set => File.SetLastWriteTimeUtc(ChangingPath, value);
    }

    private protected FileStatus Status => _status ??= FileSystem.StatusOf(FullPath);

    /// <summary>The path, for an operation that outdates what is known.</summary>
    private protected string ChangingPath
    {
        get
        {
            _status = null;
            return FullPath;
        }
    }

    public abstract void Delete();

    public void Refresh() => _status = FileSystem.StatusOf(FullPath);

    public void CreateAsSymbolicLink(string pathToTarget) => FileSystem.CreateLink(ChangingPath, pathToTarget);

    public FileSystemInfo? ResolveLinkTarget(bool returnFinalTarget) =>
        this is DirectoryInfo
            ? Directory.ResolveLinkTarget(FullPath, returnFinalTarget)
            : File.ResolveLinkTarget(FullPath, returnFinalTarget);

    public override string ToString() => OriginalPath;

    private protected void Rename(string path) =>
        (OriginalPath, FullPath, _status) = (path, Path.GetFullPath(path), null);
}
