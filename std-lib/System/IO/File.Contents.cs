using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

// Reading and writing files whole.
public static partial class File
{
    public static byte[] ReadAllBytes(string path)
    {
        using FileStream file = OpenRead(path);
        long length = file.CanSeek ? file.Length : 0;
        var bytes = new MemoryStream(
            length <= Array.MaxLength
                ? (int)length
                : throw new IOException($"The file '{path}' is too long for an array."));
        file.CopyTo(bytes);
        return bytes.Length == bytes.Capacity ? bytes.GetBuffer() : bytes.ToArray();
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
            while (reader.ReadLine() is { } line)
                yield return line;
        }
    }

    public static IAsyncEnumerable<string> ReadLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static IAsyncEnumerable<string> ReadLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Enumerate(ReadLines(path, encoding), cancellationToken);

    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllBytes(path), cancellationToken);

    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllText(path), cancellationToken);

    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllText(path, encoding), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllLines(path), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => ReadAllLines(path, encoding), cancellationToken);

    public static void WriteAllBytes(string path, byte[] bytes) =>
        WriteAllBytes(path, Require.Elements(bytes, nameof(bytes)));

    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes)
    {
        using FileStream file = OpenForWriting(path, append: false);
        file.Write(bytes);
    }

    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllBytes(path, bytes), cancellationToken);

    public static Task WriteAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllBytes(path, bytes.Span), cancellationToken);

    public static void WriteAllText(string path, string? contents) => WriteAllText(path, contents, Encoding.Default);

    public static void WriteAllText(string path, string? contents, Encoding encoding) =>
        WriteText(path, contents, encoding, append: false);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents) =>
        WriteAllText(path, contents, Encoding.Default);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        WriteText(path, contents, encoding, append: false);

    public static void WriteAllLines(string path, IEnumerable<string> contents) =>
        WriteAllLines(path, contents, Encoding.Default);

    public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        WriteLines(path, contents, encoding, append: false);

    public static void WriteAllLines(string path, string[] contents) => WriteAllLines(path, contents, Encoding.Default);

    public static void WriteAllLines(string path, string[] contents, Encoding encoding) =>
        WriteLines(path, contents, encoding, append: false);

    public static Task WriteAllTextAsync(
        string path, string? contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllText(path, contents), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string? contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllText(path, contents, encoding), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllText(path, contents.Span), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllText(path, contents.Span, encoding), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllLines(path, contents), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => WriteAllLines(path, contents, encoding), cancellationToken);

    public static void AppendAllBytes(string path, byte[] bytes) =>
        AppendAllBytes(path, Require.Elements(bytes, nameof(bytes)));

    public static void AppendAllBytes(string path, ReadOnlySpan<byte> bytes)
    {
        using FileStream file = OpenForWriting(path, append: true);
        file.Write(bytes);
    }

    public static Task AppendAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllBytes(path, bytes), cancellationToken);

    public static Task AppendAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllBytes(path, bytes.Span), cancellationToken);

    public static void AppendAllText(string path, string? contents) => AppendAllText(path, contents, Encoding.Default);

    public static void AppendAllText(string path, string? contents, Encoding encoding) =>
        WriteText(path, contents, encoding, append: true);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents) =>
        AppendAllText(path, contents, Encoding.Default);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        WriteText(path, contents, encoding, append: true);

    public static void AppendAllLines(string path, IEnumerable<string> contents) =>
        AppendAllLines(path, contents, Encoding.Default);

    public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        WriteLines(path, contents, encoding, append: true);

    public static Task AppendAllTextAsync(
        string path, string? contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllText(path, contents), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string? contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllText(path, contents, encoding), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllText(path, contents.Span), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllText(path, contents.Span, encoding), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllLines(path, contents), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Completed.Run(() => AppendAllLines(path, contents, encoding), cancellationToken);

    private static void WriteText(string path, ReadOnlySpan<char> contents, Encoding encoding, bool append)
    {
        using var writer = new StreamWriter(path, append, encoding);
        writer.Write(contents);
    }

    private static void WriteLines(string path, IEnumerable<string> contents, Encoding encoding, bool append)
    {
        Require.NotNull(contents, nameof(contents));
        using var writer = new StreamWriter(path, append, encoding);
        foreach (string line in contents)
            writer.WriteLine(line);
    }
}
