using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

/// <summary>Opens, reads, writes and moves whole files.</summary>
public static class File
{
    public static bool Exists(string path) => path != null && FileSystem.KindOf(path) == FileSystem.Kind.File;

    public static FileStream Open(string path, FileMode mode) => new(path, mode);

    public static FileStream Open(string path, FileMode mode, FileAccess access) => new(path, mode, access);

    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
        new(path, mode, access, share);

    public static FileStream OpenRead(string path) => new(path, FileMode.Open, FileAccess.Read);

    public static FileStream OpenWrite(string path) => new(path, FileMode.OpenOrCreate, FileAccess.Write);

    public static FileStream Create(string path) => new(path, FileMode.Create);

    public static StreamReader OpenText(string path) => new(path);

    public static StreamWriter CreateText(string path) => new(path);

    public static StreamWriter AppendText(string path) => new(path, true);

    public static byte[] ReadAllBytes(string path)
    {
        using FileStream file = OpenRead(path);
        var bytes = new MemoryStream();
        file.CopyTo(bytes);
        return bytes.ToArray();
    }

    public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);

    public static string ReadAllText(string path, Encoding encoding)
    {
        using var reader = new StreamReader(path, encoding);
        return reader.ReadToEnd();
    }

    public static string[] ReadAllLines(string path) => ReadAllLines(path, Encoding.UTF8);

    public static string[] ReadAllLines(string path, Encoding encoding) =>
        new List<string>(ReadLines(path, encoding)).ToArray();

    public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

    public static IEnumerable<string> ReadLines(string path, Encoding encoding)
    {
        // A missing file is reported by this call, and not by the first step of the loop.
        var opened = new StreamReader(path, encoding);
        return Iterate();

        IEnumerable<string> Iterate()
        {
            using StreamReader reader = Interlocked.Exchange(ref opened, null) ?? new StreamReader(path, encoding);
            for (string line; (line = reader.ReadLine()) != null;)
                yield return line;
        }
    }

    public static void WriteAllBytes(string path, byte[] bytes) =>
        WriteAllBytes(path, Require.Elements(bytes, nameof(bytes)));

    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes)
    {
        using FileStream file = Create(path);
        file.Write(bytes);
    }

    public static void WriteAllText(string path, string contents) => WriteAllText(path, contents, Encoding.Default);

    public static void WriteAllText(string path, string contents, Encoding encoding)
    {
        using var writer = new StreamWriter(path, false, encoding);
        writer.Write(contents);
    }

    public static void AppendAllText(string path, string contents) => AppendAllText(path, contents, Encoding.Default);

    public static void AppendAllText(string path, string contents, Encoding encoding)
    {
        using var writer = new StreamWriter(path, true, encoding);
        writer.Write(contents);
    }

    public static void WriteAllLines(string path, string[] contents) => WriteLines(path, contents, false);

    public static void WriteAllLines(string path, IEnumerable<string> contents) => WriteLines(path, contents, false);

    public static void AppendAllLines(string path, IEnumerable<string> contents) => WriteLines(path, contents, true);

    public static DateTime GetLastWriteTimeUtc(string path) =>
        DateTime.UnixEpoch.AddTicks(FileSystem.ModifiedAt(FileSystem.Checked(path)));

    public static DateTime GetLastWriteTime(string path) => GetLastWriteTimeUtc(path).ToLocalTime();

    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite)
    {
        using FileStream source = OpenRead(sourceFileName);

        // The destination is cut short only after the copy, in case it is the source under another name.
        using FileStream destination = Open(
            destFileName, overwrite ? FileMode.OpenOrCreate : FileMode.CreateNew, FileAccess.Write);
        source.CopyTo(destination);
        destination.SetLength(destination.Position);
    }

    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Move(string sourceFileName, string destFileName, bool overwrite)
    {
        if (!Exists(FileSystem.Checked(sourceFileName)))
            FileSystem.Check((long)FileSystem.Error.NotFound, sourceFileName);

        FileSystem.Check(
            !overwrite && Exists(destFileName)
                ? (long)FileSystem.Error.Exists
                : FileSystem.Rename(sourceFileName, FileSystem.Checked(destFileName)),
            destFileName);
    }

    public static void Delete(string path)
    {
        try
        {
            FileSystem.Check(FileSystem.DeleteFile(FileSystem.Checked(path)), path);
        }
        catch (FileNotFoundException)
        {
            // The file is gone, as was asked.
        }
    }

    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllText(path), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllLines(path), cancellationToken);

    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllBytes(path), cancellationToken);

    public static Task WriteAllTextAsync(string path, string contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllText(path, contents), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllLines(path, contents), cancellationToken);

    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllBytes(path, bytes), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllText(path, contents), cancellationToken);

    private static void WriteLines(string path, IEnumerable<string> contents, bool append)
    {
        Require.NotNull(contents, nameof(contents));
        using var writer = new StreamWriter(path, append);
        foreach (string line in contents)
            writer.WriteLine(line);
    }
}
