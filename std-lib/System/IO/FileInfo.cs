namespace System.IO;

/// <summary>A file, named by its path.</summary>
public sealed class FileInfo : FileSystemInfo
{
    public FileInfo(string fileName) : base(fileName)
    {
    }

    public override string Name => Path.GetFileName(FullPath);

    public override bool Exists => File.Exists(FullPath);

    public long Length
    {
        get
        {
            using FileStream file = OpenRead();
            return file.Length;
        }
    }

    public string DirectoryName => Path.GetDirectoryName(FullPath);

    public DirectoryInfo Directory => new(DirectoryName);

    public FileStream OpenRead() => File.OpenRead(FullPath);

    public StreamReader OpenText() => File.OpenText(FullPath);

    public StreamWriter CreateText() => File.CreateText(FullPath);

    public FileStream Create() => File.Create(FullPath);

    public override void Delete() => File.Delete(FullPath);
}
