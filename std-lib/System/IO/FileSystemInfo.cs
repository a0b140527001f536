namespace System.IO;

/// <summary>A file or a folder, named by its path.</summary>
public abstract class FileSystemInfo : MarshalByRefObject
{
    private protected FileSystemInfo(string path)
    {
        OriginalPath = path;
        FullPath = Path.GetFullPath(path);
    }

    protected string FullPath;
    protected string OriginalPath;

    public virtual string FullName => FullPath;

    public string Extension => Path.GetExtension(FullPath);

    public DateTime LastWriteTime => File.GetLastWriteTime(FullPath);

    public DateTime LastWriteTimeUtc => File.GetLastWriteTimeUtc(FullPath);

    public abstract string Name { get; }

    public abstract bool Exists { get; }

    public abstract void Delete();

    public override string ToString() => OriginalPath;
}
