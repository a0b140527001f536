namespace System.IO;

/// <summary>Whether a search pattern minds letter case.</summary>
public enum MatchCasing
{
    PlatformDefault,
    CaseSensitive,
    CaseInsensitive,
}
