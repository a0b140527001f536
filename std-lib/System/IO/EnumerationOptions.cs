namespace System.IO;

/// <summary>How to search a folder.</summary>
public class EnumerationOptions
{
    public bool RecurseSubdirectories { get; set; }

    public bool IgnoreInaccessible { get; set; } = true;

    public int BufferSize { get; set; }

    public FileAttributes AttributesToSkip { get; set; } = FileAttributes.Hidden | FileAttributes.System;

    public MatchType MatchType { get; set; }

    public MatchCasing MatchCasing { get; set; }

    public int MaxRecursionDepth { get; set; } = int.MaxValue;

    public bool ReturnSpecialDirectories { get; set; }

    internal static EnumerationOptions For(SearchOption searchOption)
    {
        Require.InRange((int)searchOption, 0, (int)SearchOption.AllDirectories, nameof(searchOption));
        return new()
        {
            RecurseSubdirectories = searchOption == SearchOption.AllDirectories,
            IgnoreInaccessible = false,
            AttributesToSkip = FileAttributes.None,
            MatchType = MatchType.Win32
        };
    }
}
