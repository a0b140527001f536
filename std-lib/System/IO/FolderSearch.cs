namespace System.IO;

/// <summary>
/// Finds the entries of a folder, and of those inside it level by level, whose names match a pattern.
/// </summary>
internal sealed class FolderSearch
{
    private readonly string _root;
    private readonly string _pattern;
    private readonly EnumerationOptions _options;

    public FolderSearch(string path, string searchPattern, EnumerationOptions options)
    {
        Require.NotNull(searchPattern, nameof(searchPattern));
        if (Path.IsPathRooted(searchPattern))
            Throw.Argument("A pattern cannot start at the root.", nameof(searchPattern));

        _root = Directory.Existing(Path.Join(FileSystem.Checked(path), Path.GetDirectoryName(searchPattern)));
        _pattern = Path.GetFileName(searchPattern);
        _options = options;
        if (_pattern == "" || (options.MatchType == MatchType.Win32 && _pattern is "." or "*.*"))
            _pattern = "*";
    }

    public IEnumerable<string> Find(bool files, bool folders)
    {
        var pending = new Queue<(string Path, int Depth)>([(_root, 0)]);
        while (pending.TryDequeue(out (string Path, int Depth) folder))
        {
            foreach (string entry in List(folder.Path))
            {
                (char kind, string name) = (entry[0], entry[1..]);
                string path = Path.Join(folder.Path, name);
                bool isFolder = kind == 'd' || (kind == 'l' && Directory.Exists(path));
                bool isSpecial = name is "." or "..";
                if (!isSpecial && IsSkipped(path, name))
                    continue;
                if (isFolder && !isSpecial && _options.RecurseSubdirectories
                    && folder.Depth < _options.MaxRecursionDepth)
                    pending.Enqueue((path, folder.Depth + 1));
                if ((isFolder ? folders : files) && Matches(name))
                    yield return path;
            }
        }
    }

    private string[] List(string folder)
    {
        string[] entries = FileCalls.List(folder, out long result);
        if (!_options.IgnoreInaccessible && result != FileSystem.NotFound)
            FileSystem.Check(result, folder);

        return _options.ReturnSpecialDirectories ? ["d.", "d..", .. entries] : entries;
    }

    private bool IsSkipped(string path, string name) => (_options.AttributesToSkip & ~FileAttributes.System) switch
    {
        FileAttributes.None => false,
        FileAttributes.Hidden => name[0] == '.',
        FileAttributes skipped => (FileSystem.AttributesOf(path, FileSystem.Probe(path)) & skipped) != 0,
    };

    // On Windows a name without an extension also ends in ".*".
    private bool Matches(string name) =>
        _options.MatchCasing == MatchCasing.CaseInsensitive
            ? Matches(name.ToUpperInvariant(), _pattern.ToUpperInvariant())
            : Matches(name, _pattern)
                || (_options.MatchType == MatchType.Win32 && _pattern is [.., '.', '*']
                    && Matches(name, _pattern[..^2]));

    /// <summary>Matches <c>*</c> and <c>?</c>. After a mismatch only the latest star need take more.</summary>
    private static bool Matches(string name, string pattern)
    {
        int next = 0;
        int afterStar = -1;
        int starEnd = 0;
        for (int i = 0; i < name.Length;)
        {
            if (next < pattern.Length && pattern[next] == '*')
                (afterStar, starEnd) = (++next, i);
            else if (next < pattern.Length && (pattern[next] == '?' || pattern[next] == name[i]))
                (next, i) = (next + 1, i + 1);
            else if (afterStar >= 0)
                (next, i) = (afterStar, ++starEnd);
            else
                return false;
        }

        return !pattern.AsSpan(next).ContainsAnyExcept('*');
    }
}
