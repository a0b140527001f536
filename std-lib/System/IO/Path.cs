namespace System.IO;

/// <summary>Takes paths apart and joins them.</summary>
public static partial class Path
{
    public static readonly char DirectorySeparatorChar = '/';
    public static readonly char AltDirectorySeparatorChar = '/';
    public static readonly char PathSeparator = ':';
    public static readonly char VolumeSeparatorChar = '/';

    public static bool Exists([NotNullWhen(true)] string? path) => FileSystem.Probe(path).Exists;

    public static bool IsPathRooted([NotNullWhen(true)] string? path) => path != null && path.StartsWith('/');

    public static string? GetPathRoot(string? path) =>
        string.IsNullOrEmpty(path) ? null : IsPathRooted(path) ? "/" : "";

    public static char[] GetInvalidPathChars() => new[] { '\0' };

    public static char[] GetInvalidFileNameChars() => new[] { '\0', '/' };

    [return: NotNullIfNotNull(nameof(path))]
    public static string? GetFileName(string? path) => path?.Substring(path.LastIndexOf('/') + 1);

    [return: NotNullIfNotNull(nameof(path))]
    public static string? GetFileNameWithoutExtension(string? path) => ChangeExtension(GetFileName(path), null);

    public static bool HasExtension([NotNullWhen(true)] string? path) => !string.IsNullOrEmpty(GetExtension(path));

    [return: NotNullIfNotNull(nameof(path))]
    public static string? GetExtension(string? path) =>
        path?.Substring(path.EndsWith('.') ? path.Length : StemLength(path));

    [return: NotNullIfNotNull(nameof(path))]
    public static string? ChangeExtension(string? path, string? extension) =>
        string.IsNullOrEmpty(path)
            ? path
            : path.Remove(StemLength(path)) + (extension == null || extension.StartsWith('.') ? "" : ".") + extension;

    public static string? GetDirectoryName(string? path)
    {
        if (string.IsNullOrEmpty(path) || path == "/")
            return null;

        return GetPathRoot(path) + string.Join('/', Segments(path.Remove(path.LastIndexOf('/') + 1)));
    }

    public static string Combine(string path1, string path2) => Combine(new[] { path1, path2 });

    public static string Combine(string path1, string path2, string path3) => Combine(new[] { path1, path2, path3 });

    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(new[] { path1, path2, path3, path4 });

    public static string Combine(params string[] paths) => Combine(Require.Elements(paths, nameof(paths)));

    public static string Combine(params ReadOnlySpan<string> paths)
    {
        string combined = "";
        foreach (string path in paths)
        {
            Require.NotNull(path, nameof(path));
            combined = IsPathRooted(path) ? path : Join(combined, path);
        }

        return combined;
    }

    public static string Join(string? path1, string? path2) =>
        string.IsNullOrEmpty(path1) || string.IsNullOrEmpty(path2) || path1.EndsWith('/') || IsPathRooted(path2)
            ? path1 + path2
            : path1 + "/" + path2;

    public static string Join(string? path1, string? path2, string? path3) => Join(Join(path1, path2), path3);

    public static string Join(string? path1, string? path2, string? path3, string? path4) =>
        Join(Join(path1, path2, path3), path4);

    public static string Join(params string?[] paths) => Join(Require.Elements(paths, nameof(paths)));

    public static string Join(params ReadOnlySpan<string?> paths)
    {
        string joined = "";
        foreach (string path in paths)
            joined = Join(joined, path);

        return joined;
    }

    public static bool IsPathFullyQualified(string path) => IsPathRooted(path);

    public static bool EndsInDirectorySeparator([NotNullWhen(true)] string? path) => path != null && path.EndsWith('/');

    public static string TrimEndingDirectorySeparator(string path) =>
        EndsInDirectorySeparator(path) && path.Length > 1 ? path.Remove(path.Length - 1) : path;

    public static string GetFullPath(string path) =>
        GetFullPath(path, IsPathRooted(path) ? "/" : Environment.CurrentDirectory);

    public static string GetFullPath(string path, string basePath)
    {
        var kept = new List<string>();
        foreach (string segment in Segments(Combine(basePath, FileSystem.Checked(path))))
        {
            if (segment == ".." && kept.Count > 0)
                kept.RemoveAt(kept.Count - 1);
            else if (segment is not ("." or ".."))
                kept.Add(segment);
        }

        return "/" + string.Join('/', kept) + (kept.Count > 0 && path.EndsWith('/') ? "/" : "");
    }

    public static string GetRelativePath(string relativeTo, string path)
    {
        string[] from = Segments(GetFullPath(relativeTo));
        string[] to = Segments(GetFullPath(path));
        int common = from.AsSpan().CommonPrefixLength(to);
        string relative = "";
        for (int i = common; i < from.Length; i++)
            relative = Join(relative, "..");

        relative = Join(relative, string.Join('/', to, common, to.Length - common));
        return relative.Length > 0 ? relative : ".";
    }

    public static string GetTempPath()
    {
        string folder = Environment.GetEnvironmentVariable("TMPDIR");
        return string.IsNullOrEmpty(folder) ? "/tmp/" : folder.TrimEnd('/') + "/";
    }

    public static string GetRandomFileName() =>
        Security.Cryptography.RandomNumberGenerator.GetString("abcdefghijklmnopqrstuvwxyz012345", 11).Insert(8, ".");

    public static string GetTempFileName()
    {
        using var file = new FileStream(
            $"{GetTempPath()}tmp{GetRandomFileName()[..6]}.tmp",
            new FileStreamOptions
            {
                Mode = FileMode.CreateNew,
                Access = FileAccess.Write,
                UnixCreateMode = UnixFileMode.UserRead | UnixFileMode.UserWrite
            });
        return file.Name;
    }

    /// <summary>Whether one full path is another, or lies below it.</summary>
    internal static bool IsWithin(string path, string folder) =>
        (path + "/").StartsWith(folder.TrimEnd('/') + "/", StringComparison.Ordinal);

    private static string[] Segments(string path) => path.Split('/', StringSplitOptions.RemoveEmptyEntries);

    private static int StemLength(ReadOnlySpan<char> path)
    {
        int dot = path.LastIndexOf('.');
        return dot > path.LastIndexOf('/') ? dot : path.Length;
    }
}
