using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Compression;

/// <summary>Moves files into and out of archives.</summary>
public static class ZipFileExtensions
{
    public static ZipArchiveEntry CreateEntryFromFile(
        this ZipArchive destination, string sourceFileName, string entryName) =>
        destination.CreateEntryFromFile(sourceFileName, entryName, CompressionLevel.Optimal);

    public static ZipArchiveEntry CreateEntryFromFile(
        this ZipArchive destination, string sourceFileName, string entryName, CompressionLevel compressionLevel)
    {
        using FileStream file = File.OpenRead(sourceFileName);
        ZipArchiveEntry entry = destination.CreateEntry(entryName, compressionLevel);
        entry.Record.Time = ZipRecord.Representable(File.GetLastWriteTime(sourceFileName));
        entry.ExternalAttributes = (ZipRecord.RegularFile | (int)File.GetUnixFileMode(sourceFileName)) << 16;
        using Stream contents = entry.Open();
        file.CopyTo(contents);
        return entry;
    }

    public static void ExtractToDirectory(this ZipArchive source, string destinationDirectoryName) =>
        source.ExtractToDirectory(destinationDirectoryName, false);

    public static void ExtractToDirectory(this ZipArchive source, string destinationDirectoryName, bool overwriteFiles)
    {
        string root = Directory.CreateDirectory(destinationDirectoryName).FullName;
        foreach (ZipArchiveEntry entry in source.Entries)
        {
            string path = Path.GetFullPath(entry.FullName.Replace('\0', '_'), root);
            if (!Path.IsWithin(path, root))
                throw new IOException($"The entry '{entry.FullName}' would lie outside '{root}'.");

            Directory.CreateDirectory(Path.GetDirectoryName(path));
            if (!Path.EndsInDirectorySeparator(path))
                entry.ExtractToFile(path, overwriteFiles);
        }
    }

    public static void ExtractToFile(this ZipArchiveEntry source, string destinationFileName) =>
        source.ExtractToFile(destinationFileName, false);

    public static void ExtractToFile(this ZipArchiveEntry source, string destinationFileName, bool overwrite)
    {
        UnixFileMode mode = (UnixFileMode)(source.ExternalAttributes >> 16) & (UnixFileMode.StickyBit - 1);
        var options = new FileStreamOptions
        {
            Mode = overwrite ? FileMode.Create : FileMode.CreateNew,
            Access = FileAccess.Write,
            UnixCreateMode = mode != 0 ? mode : null
        };
        using (Stream contents = source.Open(), file = File.Open(destinationFileName, options))
            contents.CopyTo(file);

        File.SetLastWriteTime(destinationFileName, source.LastWriteTime.DateTime);
    }

    public static Task<ZipArchiveEntry> CreateEntryFromFileAsync(
        this ZipArchive destination, string sourceFileName, string entryName,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => CreateEntryFromFile(destination, sourceFileName, entryName), cancellationToken);

    public static Task<ZipArchiveEntry> CreateEntryFromFileAsync(
        this ZipArchive destination, string sourceFileName, string entryName, CompressionLevel compressionLevel,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () => CreateEntryFromFile(destination, sourceFileName, entryName, compressionLevel), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        this ZipArchive source, string destinationDirectoryName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(source, destinationDirectoryName), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        this ZipArchive source, string destinationDirectoryName, bool overwriteFiles,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(source, destinationDirectoryName, overwriteFiles), cancellationToken);

    public static Task ExtractToFileAsync(
        this ZipArchiveEntry source, string destinationFileName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToFile(source, destinationFileName), cancellationToken);

    public static Task ExtractToFileAsync(
        this ZipArchiveEntry source, string destinationFileName, bool overwrite,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToFile(source, destinationFileName, overwrite), cancellationToken);
}
