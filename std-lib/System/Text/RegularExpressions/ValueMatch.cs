namespace System.Text.RegularExpressions;

/// <summary>Where a match lies in a span.</summary>
public readonly ref struct ValueMatch
{
    internal ValueMatch(int start, int end) => (Index, Length) = (start, end - start);

    public int Index { get; }

    public int Length { get; }
}
