namespace System.IO;

// The operations on paths that are spans.
public static partial class Path
{
    public static bool IsPathRooted(ReadOnlySpan<char> path) => path.StartsWith('/');

    public static bool IsPathFullyQualified(ReadOnlySpan<char> path) => IsPathRooted(path);

    public static bool EndsInDirectorySeparator(ReadOnlySpan<char> path) => path.EndsWith('/');

    public static bool HasExtension(ReadOnlySpan<char> path) => !GetExtension(path).IsEmpty;

    public static ReadOnlySpan<char> GetPathRoot(ReadOnlySpan<char> path) => IsPathRooted(path) ? path[..1] : default;

    public static ReadOnlySpan<char> GetFileName(ReadOnlySpan<char> path) => path[(path.LastIndexOf('/') + 1)..];

    public static ReadOnlySpan<char> GetFileNameWithoutExtension(ReadOnlySpan<char> path) =>
        GetFileName(path[..StemLength(path)]);

    public static ReadOnlySpan<char> GetExtension(ReadOnlySpan<char> path) =>
        path.EndsWith('.') ? default : path[StemLength(path)..];

    public static ReadOnlySpan<char> GetDirectoryName(ReadOnlySpan<char> path) =>
        path is "/"
            ? default
            : path[..^GetFileName(path).Length].TrimEnd('/') is { IsEmpty: false } folder ? folder : GetPathRoot(path);

    public static ReadOnlySpan<char> TrimEndingDirectorySeparator(ReadOnlySpan<char> path) =>
        path is [_, .., '/'] ? path[..^1] : path;

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2) =>
        Join(path1.ToString(), path2.ToString());

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3) =>
        Join(Join(path1, path2), path3);

    public static string Join(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, ReadOnlySpan<char> path4) =>
        Join(Join(path1, path2, path3), path4);

    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, Span<char> destination, out int charsWritten) =>
        TryJoin(path1, path2, default, destination, out charsWritten);

    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, Span<char> destination,
        out int charsWritten)
    {
        string joined = Join(path1, path2, path3);
        bool fits = joined.TryCopyTo(destination);
        charsWritten = fits ? joined.Length : 0;
        return fits;
    }
}
