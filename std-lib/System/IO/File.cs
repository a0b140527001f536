using Microsoft.Win32.SafeHandles;

namespace System.IO;

/// <summary>Opens, reads, writes and moves whole files.</summary>
public static partial class File
{
    public static bool Exists([NotNullWhen(true)] string? path) =>
        FileSystem.Probe(path) is { Exists: true, IsDirectory: false };

    public static FileStream Open(string path, FileMode mode) =>
        Open(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite);

    public static FileStream Open(string path, FileMode mode, FileAccess access) =>
        Open(path, mode, access, FileShare.None);

    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
        new(path, mode, access, share);

    public static FileStream Open(string path, FileStreamOptions options) => new(path, options);

    public static SafeFileHandle OpenHandle(
        string path, FileMode mode = FileMode.Open, FileAccess access = FileAccess.Read,
        FileShare share = FileShare.Read, FileOptions options = FileOptions.None, long preallocationSize = 0) =>
        SafeFileHandle.Open(
            path,
            new()
            {
                Mode = mode,
                Access = access,
                Share = share,
                Options = options,
                PreallocationSize = preallocationSize
            });

    public static FileStream OpenRead(string path) => new(path, FileMode.Open, FileAccess.Read);

    public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate, FileAccess.Write);

    public static FileStream Create(string path) => Create(path, FileStream.DefaultBufferSize);

    public static FileStream Create(string path, int bufferSize) => Create(path, bufferSize, FileOptions.None);

    public static FileStream Create(string path, int bufferSize, FileOptions options) =>
        new(path, FileMode.Create, FileAccess.ReadWrite, FileShare.None, bufferSize, options);

    public static StreamReader OpenText(string path) => new(path);

    public static StreamWriter CreateText(string path) => new(path);

    public static StreamWriter AppendText(string path) => new(path, true);

    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite)
    {
        using FileStream source = OpenRead(sourceFileName);
        FileStatus status = source.SafeFileHandle.Status;
        if (status.IsSameFileAs(FileSystem.StatusOf(destFileName)))
            throw new IOException($"'{destFileName}' is the file that is being copied.");

        using (var destination = new FileStream(
            destFileName,
            new FileStreamOptions
            {
                Mode = overwrite ? FileMode.Create : FileMode.CreateNew,
                Access = FileAccess.Write,
                Share = FileShare.None,
                UnixCreateMode = status.Permissions
            }))
            source.CopyTo(destination);

        // The copy is good even where its owner is another, who alone may do these.
        FileCalls.SetMode(destFileName, status.Permissions);
        FileCalls.SetTimes(destFileName, FileCalls.Unchanged, (status.Modified - DateTime.UnixEpoch).Ticks);
    }

    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Move(string sourceFileName, string destFileName, bool overwrite)
    {
        FileSystem.Checked(destFileName, nameof(destFileName));
        if (!Exists(FileSystem.Checked(sourceFileName, nameof(sourceFileName))))
            throw new FileNotFoundException(
                $"The file '{Path.GetFullPath(sourceFileName)}' does not exist.", Path.GetFullPath(sourceFileName));

        bool collides = !overwrite && Path.Exists(destFileName)
            && Path.GetFullPath(sourceFileName) != Path.GetFullPath(destFileName);
        long result = collides ? FileSystem.AlreadyExists : FileCalls.Rename(sourceFileName, destFileName);
        if (result != FileSystem.OtherDevice)
        {
            FileSystem.Check(result, destFileName);
            return;
        }

        Copy(sourceFileName, destFileName, overwrite);
        Delete(sourceFileName);
    }

    public static void Replace(string sourceFileName, string destinationFileName, string? destinationBackupFileName) =>
        Replace(sourceFileName, destinationFileName, destinationBackupFileName, false);

    public static void Replace(
        string sourceFileName, string destinationFileName, string? destinationBackupFileName, bool ignoreMetadataErrors)
    {
        if (FileSystem.ExistingStatusOf(sourceFileName).IsSameFileAs(FileSystem.ExistingStatusOf(destinationFileName)))
            throw new IOException($"'{sourceFileName}' cannot replace itself.");
        if (destinationBackupFileName != null)
            Copy(destinationFileName, destinationBackupFileName, true);

        Move(sourceFileName, destinationFileName, true);
    }

    public static void Delete(string path)
    {
        long result = FileCalls.Delete(FileSystem.Checked(path));
        if (result != FileSystem.NotFound || !Directory.GetParent(path).Exists)
            FileSystem.Check(result, path);
    }

    /// <summary>Opens a file for a writer that has its own buffer.</summary>
    internal static FileStream OpenForWriting(string path, bool append) =>
        new(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write, FileShare.Read, bufferSize: 0);
}
