namespace System.IO.Compression;

/// <summary>Opens, makes and unpacks zip files.</summary>
public static partial class ZipFile
{
    public static ZipArchive OpenRead(string archiveFileName) => Open(archiveFileName, ZipArchiveMode.Read);

    public static ZipArchive Open(string archiveFileName, ZipArchiveMode mode) => Open(archiveFileName, mode, null);

    public static ZipArchive Open(string archiveFileName, ZipArchiveMode mode, Encoding? entryNameEncoding)
    {
        FileStream file = mode switch
        {
            ZipArchiveMode.Read => File.OpenRead(archiveFileName),
            ZipArchiveMode.Create => File.Open(archiveFileName, FileMode.CreateNew, FileAccess.Write),
            _ => File.Open(archiveFileName, FileMode.OpenOrCreate),
        };
        try
        {
            return new ZipArchive(file, mode, false, entryNameEncoding);
        }
        catch
        {
            file.Dispose();
            throw;
        }
    }

    public static void CreateFromDirectory(string sourceDirectoryName, string destinationArchiveFileName) =>
        CreateFromDirectory(sourceDirectoryName, destinationArchiveFileName, CompressionLevel.Optimal, false);

    public static void CreateFromDirectory(
        string sourceDirectoryName, string destinationArchiveFileName, CompressionLevel compressionLevel,
        bool includeBaseDirectory) =>
        CreateFromDirectory(
            sourceDirectoryName, destinationArchiveFileName, compressionLevel, includeBaseDirectory, null);

    public static void CreateFromDirectory(
        string sourceDirectoryName, string destinationArchiveFileName, CompressionLevel compressionLevel,
        bool includeBaseDirectory, Encoding? entryNameEncoding)
    {
        using ZipArchive archive = Open(destinationArchiveFileName, ZipArchiveMode.Create, entryNameEncoding);
        Add(archive, new DirectoryInfo(sourceDirectoryName), compressionLevel, includeBaseDirectory);
    }

    public static void CreateFromDirectory(string sourceDirectoryName, Stream destination) =>
        CreateFromDirectory(sourceDirectoryName, destination, CompressionLevel.Optimal, false);

    public static void CreateFromDirectory(
        string sourceDirectoryName, Stream destination, CompressionLevel compressionLevel, bool includeBaseDirectory) =>
        CreateFromDirectory(sourceDirectoryName, destination, compressionLevel, includeBaseDirectory, null);

    public static void CreateFromDirectory(
        string sourceDirectoryName, Stream destination, CompressionLevel compressionLevel, bool includeBaseDirectory,
        Encoding? entryNameEncoding)
    {
        using ZipArchive archive = new(destination, ZipArchiveMode.Create, true, entryNameEncoding);
        Add(archive, new DirectoryInfo(sourceDirectoryName), compressionLevel, includeBaseDirectory);
    }

    public static void ExtractToDirectory(string sourceArchiveFileName, string destinationDirectoryName) =>
        ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, false);

    public static void ExtractToDirectory(
        string sourceArchiveFileName, string destinationDirectoryName, bool overwriteFiles) =>
        ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, null, overwriteFiles);

    public static void ExtractToDirectory(
        string sourceArchiveFileName, string destinationDirectoryName, Encoding? entryNameEncoding) =>
        ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, entryNameEncoding, false);

    public static void ExtractToDirectory(
        string sourceArchiveFileName, string destinationDirectoryName, Encoding? entryNameEncoding, bool overwriteFiles)
    {
        using ZipArchive archive = Open(sourceArchiveFileName, ZipArchiveMode.Read, entryNameEncoding);
        archive.ExtractToDirectory(destinationDirectoryName, overwriteFiles);
    }

    public static void ExtractToDirectory(Stream source, string destinationDirectoryName) =>
        ExtractToDirectory(source, destinationDirectoryName, false);

    public static void ExtractToDirectory(Stream source, string destinationDirectoryName, bool overwriteFiles) =>
        ExtractToDirectory(source, destinationDirectoryName, null, overwriteFiles);

    public static void ExtractToDirectory(
        Stream source, string destinationDirectoryName, Encoding? entryNameEncoding) =>
        ExtractToDirectory(source, destinationDirectoryName, entryNameEncoding, false);

    public static void ExtractToDirectory(
        Stream source, string destinationDirectoryName, Encoding? entryNameEncoding, bool overwriteFiles)
    {
        using ZipArchive archive = new(source, ZipArchiveMode.Read, true, entryNameEncoding);
        archive.ExtractToDirectory(destinationDirectoryName, overwriteFiles);
    }

    private static void Add(ZipArchive archive, DirectoryInfo folder, CompressionLevel level, bool includesBase)
    {
        string origin = (includesBase ? folder.Parent ?? folder : folder).FullName;
        FileSystemInfo[] found = folder.GetFileSystemInfos("*", SearchOption.AllDirectories);
        foreach (FileSystemInfo entry in includesBase && found.Length == 0 ? [folder] : found)
        {
            string name = Path.GetRelativePath(origin, entry.FullName);
            if (entry is not DirectoryInfo inner)
                archive.CreateEntryFromFile(entry.FullName, name, level);
            else if (inner.GetFileSystemInfos().Length == 0)
                archive.CreateEntry(name + "/");
        }
    }
}
