namespace System.Text.RegularExpressions;

/// <summary>Where a match lies in a span.</summary>
public readonly ref struct ValueMatch
{
    internal ValueMatch(Match match)
    {
        Index = match.Index;
        Length = match.Length;
    }

    public int Index { get; }

    public int Length { get; }
}
