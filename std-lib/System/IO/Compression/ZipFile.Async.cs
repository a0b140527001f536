using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Compression;

public static partial class ZipFile
{
    public static Task<ZipArchive> OpenReadAsync(
        string archiveFileName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => OpenRead(archiveFileName), cancellationToken);

    public static Task<ZipArchive> OpenAsync(
        string archiveFileName, ZipArchiveMode mode, CancellationToken cancellationToken = default) =>
        Completed.Run(() => Open(archiveFileName, mode), cancellationToken);

    public static Task<ZipArchive> OpenAsync(
        string archiveFileName, ZipArchiveMode mode, Encoding? entryNameEncoding,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => Open(archiveFileName, mode, entryNameEncoding), cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, string destinationArchiveFileName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => CreateFromDirectory(sourceDirectoryName, destinationArchiveFileName), cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, string destinationArchiveFileName, CompressionLevel compressionLevel,
        bool includeBaseDirectory, CancellationToken cancellationToken = default) =>
        Completed.Run(
            () =>
                CreateFromDirectory(
                    sourceDirectoryName, destinationArchiveFileName, compressionLevel, includeBaseDirectory),
            cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, string destinationArchiveFileName, CompressionLevel compressionLevel,
        bool includeBaseDirectory, Encoding? entryNameEncoding, CancellationToken cancellationToken = default) =>
        Completed.Run(
            () =>
                CreateFromDirectory(
                    sourceDirectoryName, destinationArchiveFileName, compressionLevel, includeBaseDirectory,
                    entryNameEncoding), cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, Stream destination, CancellationToken cancellationToken = default) =>
        Completed.Run(() => CreateFromDirectory(sourceDirectoryName, destination), cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, Stream destination, CompressionLevel compressionLevel, bool includeBaseDirectory,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () => CreateFromDirectory(sourceDirectoryName, destination, compressionLevel, includeBaseDirectory),
            cancellationToken);

    public static Task CreateFromDirectoryAsync(
        string sourceDirectoryName, Stream destination, CompressionLevel compressionLevel, bool includeBaseDirectory,
        Encoding? entryNameEncoding, CancellationToken cancellationToken = default) =>
        Completed.Run(
            () =>
                CreateFromDirectory(
                    sourceDirectoryName, destination, compressionLevel, includeBaseDirectory, entryNameEncoding),
            cancellationToken);

    public static Task ExtractToDirectoryAsync(
        string sourceArchiveFileName, string destinationDirectoryName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        string sourceArchiveFileName, string destinationDirectoryName, bool overwriteFiles,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () => ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, overwriteFiles),
            cancellationToken);

    public static Task ExtractToDirectoryAsync(
        string sourceArchiveFileName, string destinationDirectoryName, Encoding? entryNameEncoding,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () => ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, entryNameEncoding),
            cancellationToken);

    public static Task ExtractToDirectoryAsync(
        string sourceArchiveFileName, string destinationDirectoryName, Encoding? entryNameEncoding, bool overwriteFiles,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () =>
                ExtractToDirectory(sourceArchiveFileName, destinationDirectoryName, entryNameEncoding, overwriteFiles),
            cancellationToken);

    public static Task ExtractToDirectoryAsync(
        Stream source, string destinationDirectoryName, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(source, destinationDirectoryName), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        Stream source, string destinationDirectoryName, bool overwriteFiles,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(source, destinationDirectoryName, overwriteFiles), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        Stream source, string destinationDirectoryName, Encoding? entryNameEncoding,
        CancellationToken cancellationToken = default) =>
        Completed.Run(() => ExtractToDirectory(source, destinationDirectoryName, entryNameEncoding), cancellationToken);

    public static Task ExtractToDirectoryAsync(
        Stream source, string destinationDirectoryName, Encoding? entryNameEncoding, bool overwriteFiles,
        CancellationToken cancellationToken = default) =>
        Completed.Run(
            () => ExtractToDirectory(source, destinationDirectoryName, entryNameEncoding, overwriteFiles),
            cancellationToken);
}
