namespace System.IO;

/// <summary>The dialect of a search pattern.</summary>
public enum MatchType
{
    Simple,
    Win32,
}
