namespace System.Text.RegularExpressions;

/// <summary>A replacement pattern, in which <c>$</c> refers to parts of the match.</summary>
internal sealed class Substitution
{
    // What a part refers to, when that is not the slot of a group.
    private const int Nothing = -1;
    private const int Before = -2;
    private const int After = -3;
    private const int Everything = -4;

    private readonly (string Literal, int Reference)[] _parts;

    public Substitution(string replacement, GroupTable groups)
    {
        Text = replacement;
        var parts = new List<(string, int)>();
        var literal = new StringBuilder();
        for (int position = 0; position < replacement.Length;)
        {
            char c = replacement[position++];
            int reference = c == '$' ? ReadReference(replacement, ref position, groups) : Nothing;
            if (reference == Nothing)
            {
                literal.Append(c);
                continue;
            }

            parts.Add((literal.ToString(), reference));
            literal.Clear();
        }

        _parts = [.. parts, (literal.ToString(), Nothing)];
    }

    public string Text { get; }

    public void Append(ref TextBuilder result, scoped ReadOnlySpan<char> input, Matcher matcher)
    {
        foreach ((string literal, int reference) in _parts)
        {
            result.Append(literal);
            if (reference != Nothing)
                result.Append(
                    reference >= 0
                        ? matcher.Captured(input, reference)
                        : Around(input, matcher.Start, matcher.End, reference));
        }
    }

    public string Apply(Match match)
    {
        var result = new TextBuilder(stackalloc char[64]);
        foreach ((string literal, int reference) in _parts)
        {
            result.Append(literal);
            if (reference != Nothing)
                result.Append(
                    reference >= 0
                        ? match.GroupAt(reference).ValueSpan
                        : Around(match.Input, match.Index, match.Index + match.Length, reference));
        }

        return result.ToString();
    }

    private static ReadOnlySpan<char> Around(ReadOnlySpan<char> input, int start, int end, int reference) =>
        reference == Before ? input[..start] : reference == After ? input[end..] : input;

    /// <summary>
    /// Reads what follows a dollar sign. Text that refers to nothing stays, apart from a second dollar sign.
    /// </summary>
    private static int ReadReference(string text, ref int position, GroupTable groups)
    {
        ReadOnlySpan<char> rest = text.AsSpan(position);
        int digits = AsciiRuns.DigitCount(rest);
        (int reference, int length) = rest switch
        {
            ['&', ..] => (0, 1),
            ['+', ..] => (groups.Count - 1, 1),
            ['`', ..] => (Before, 1),
            ['\'', ..] => (After, 1),
            ['_', ..] => (Everything, 1),
            ['{', ..] when rest.IndexOf('}') is > 0 and int close =>
                (groups.SlotOf(rest[1..close].ToString()), close + 1),
            _ => (groups.SlotOf(rest[..digits].ToString()), digits),
        };
        position += reference != Nothing ? length : rest is ['$', ..] ? 1 : 0;
        return reference;
    }
}
