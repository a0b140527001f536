namespace System.IO;

/// <summary>Creates, lists and deletes folders.</summary>
public static class Directory
{
    public static bool Exists(string path) => path != null && FileSystem.KindOf(path) == FileSystem.Kind.Directory;

    public static string GetCurrentDirectory() => Environment.CurrentDirectory;

    public static void SetCurrentDirectory(string path) => Environment.CurrentDirectory = Existing(path);

    public static DirectoryInfo GetParent(string path) => new DirectoryInfo(path).Parent;

    public static DirectoryInfo CreateTempSubdirectory(string prefix = null) =>
        CreateDirectory(Path.GetTempPath() + prefix + Guid.NewGuid().ToString("N"));

    public static DirectoryInfo CreateDirectory(string path)
    {
        FileSystem.Check(FileSystem.CreateDirectory(FileSystem.Checked(path)), path);
        return new DirectoryInfo(path);
    }

    public static void Delete(string path) => Delete(path, false);

    public static void Delete(string path, bool recursive) =>
        FileSystem.Check(FileSystem.DeleteDirectory(Existing(path), recursive), path);

    public static void Move(string sourceDirName, string destDirName) =>
        FileSystem.Check(
            Path.Exists(destDirName)
                ? (long)FileSystem.Error.Exists
                : FileSystem.Rename(Existing(sourceDirName), FileSystem.Checked(destDirName)),
            destDirName);

    public static string[] GetFiles(string path) => GetFiles(path, "*");

    public static string[] GetFiles(string path, string searchPattern) =>
        GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
        Find(path, searchPattern, searchOption, File.Exists);

    public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) =>
        EnumerateFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern, SearchOption searchOption) =>
        GetFiles(path, searchPattern, searchOption);

    public static string[] GetDirectories(string path) => GetDirectories(path, "*");

    public static string[] GetDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
        Find(path, searchPattern, searchOption, Exists);

    public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");

    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
        EnumerateDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateDirectories(
        string path, string searchPattern, SearchOption searchOption) =>
        GetDirectories(path, searchPattern, searchOption);

    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");

    public static string[] GetFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        Find(path, searchPattern, searchOption, Path.Exists);

    public static IEnumerable<string> EnumerateFileSystemEntries(string path) => EnumerateFileSystemEntries(path, "*");

    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
        EnumerateFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFileSystemEntries(
        string path, string searchPattern, SearchOption searchOption) =>
        GetFileSystemEntries(path, searchPattern, searchOption);

    private static string Existing(string path) =>
        Exists(FileSystem.Checked(path)) ? path : throw FileSystem.MissingDirectory(path);

    private static string[] Find(string path, string searchPattern, SearchOption option, Predicate<string> isWanted)
    {
        Require.NotNull(searchPattern, nameof(searchPattern));
        var found = new List<string>();
        var folders = new List<string> { Existing(path) };
        for (int i = 0; i < folders.Count; i++)
        {
            foreach (string name in FileSystem.List(folders[i]))
            {
                string entry = Path.Join(folders[i], name);
                if (Matches(name, searchPattern == "*.*" ? "*" : searchPattern) && isWanted(entry))
                    found.Add(entry);
                if (option == SearchOption.AllDirectories && Exists(entry))
                    folders.Add(entry);
            }
        }

        return found.ToArray();
    }

    /// <summary>Matches <c>*</c> and <c>?</c>. After a mismatch only the latest star need take more.</summary>
    private static bool Matches(string name, string pattern)
    {
        int next = 0;
        int afterStar = -1;
        int starEnd = 0;
        for (int i = 0; i < name.Length;)
        {
            if (next < pattern.Length && pattern[next] == '*')
            {
                afterStar = ++next;
                starEnd = i;
            }
            else if (next < pattern.Length && (pattern[next] == '?' || pattern[next] == name[i]))
            {
                next++;
                i++;
            }
            else if (afterStar >= 0)
            {
                next = afterStar;
                i = ++starEnd;
            }
            else
            {
                return false;
            }
        }

        return !pattern.AsSpan(next).ContainsAnyExcept('*');
    }
}
