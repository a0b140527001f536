namespace System.IO;

/// <summary>A file, named by its path.</summary>
public sealed class FileInfo(string fileName) : FileSystemInfo(fileName)
{
    public override string Name => Path.GetFileName(FullPath);

    public override bool Exists => Status is { Exists: true, IsDirectory: false };

    public long Length =>
        Exists ? Status.Length : throw new FileNotFoundException($"The file '{FullPath}' does not exist.", FullPath);

    public string? DirectoryName => Path.GetDirectoryName(FullPath);

    public DirectoryInfo? Directory => DirectoryName is { } name ? new(name) : null;

    public bool IsReadOnly
    {
        get => Attributes.HasFlag(FileAttributes.ReadOnly);
        set => Attributes = value ? FileAttributes.ReadOnly : FileAttributes.Normal;
    }

    public FileStream Open(FileMode mode) => File.Open(ChangingPath, mode);

    public FileStream Open(FileMode mode, FileAccess access) => File.Open(ChangingPath, mode, access);

    public FileStream Open(FileMode mode, FileAccess access, FileShare share) =>
        File.Open(ChangingPath, mode, access, share);

    public FileStream Open(FileStreamOptions options) => File.Open(ChangingPath, options);

    public FileStream OpenRead() => File.OpenRead(FullPath);

    public FileStream OpenWrite() => File.OpenWrite(ChangingPath);

    public FileStream Create() => File.Create(ChangingPath);

    public StreamReader OpenText() => File.OpenText(FullPath);

    public StreamWriter CreateText() => File.CreateText(ChangingPath);

    public StreamWriter AppendText() => File.AppendText(ChangingPath);

    public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, false);

    public FileInfo CopyTo(string destFileName, bool overwrite)
    {
        File.Copy(FullPath, destFileName, overwrite);
        return new(Path.GetFullPath(destFileName));
    }

    public void MoveTo(string destFileName) => MoveTo(destFileName, false);

    public void MoveTo(string destFileName, bool overwrite)
    {
        File.Move(FullPath, destFileName, overwrite);
        Rename(destFileName);
    }

    public FileInfo Replace(string destinationFileName, string? destinationBackupFileName) =>
        Replace(destinationFileName, destinationBackupFileName, false);

    public FileInfo Replace(string destinationFileName, string? destinationBackupFileName, bool ignoreMetadataErrors)
    {
        File.Replace(ChangingPath, destinationFileName, destinationBackupFileName, ignoreMetadataErrors);
        return new(destinationFileName);
    }

    public void Encrypt() => File.Encrypt(FullPath);

    public void Decrypt() => File.Decrypt(FullPath);

    public override void Delete() => File.Delete(ChangingPath);
}
