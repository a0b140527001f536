namespace System.Text.RegularExpressions;

/// <summary>A part of the input that a group matched.</summary>
public class Capture
{
    internal Capture(string input, int start, int end) => (Input, Index, Length) = (input, start, end - start);

    public int Index { get; }

    public int Length { get; }

    public string Value => Input.Substring(Index, Length);

    public ReadOnlySpan<char> ValueSpan => Input.AsSpan(Index, Length);

    internal string Input { get; }

    public override string ToString() => Value;
}
