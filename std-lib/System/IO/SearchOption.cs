namespace System.IO;

/// <summary>Whether a search of a folder enters the folders inside it.</summary>
public enum SearchOption
{
    TopDirectoryOnly,
    AllDirectories,
}
