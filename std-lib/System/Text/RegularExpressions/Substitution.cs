namespace System.Text.RegularExpressions;

/// <summary>A replacement pattern, in which <c>$</c> refers to parts of the match.</summary>
internal sealed class Substitution
{
    private readonly List<Func<Match, string>> _parts = new();

    public Substitution(string replacement, GroupTable groups)
    {
        Require.NotNull(replacement, nameof(replacement));
        for (int position = 0; position < replacement.Length;)
        {
            Func<Match, string> reference = replacement[position] == '$'
                ? ReadReference(replacement, ref position, groups)
                : null;
            if (reference == null)
            {
                int end = replacement.IndexOf('$', position + 1);
                string literal = replacement.Substring(position, (end < 0 ? replacement.Length : end) - position);
                position += literal.Length;
                reference = _ => literal;
            }

            _parts.Add(reference);
        }
    }

    public string Apply(Match match) =>
        _parts.Count == 1 ? _parts[0](match) : string.Concat(_parts.ConvertAll(part => part(match)));

    /// <summary>Reads what follows a dollar sign, or gives null if that refers to nothing.</summary>
    private static Func<Match, string> ReadReference(string text, ref int position, GroupTable groups)
    {
        ReadOnlySpan<char> rest = text.AsSpan(position + 1);
        if (rest.IsEmpty)
            return null;

        int digits = Search.FindIndex(rest, c => !char.IsAsciiDigit(c));
        int length = rest[0] == '{' ? rest.IndexOf('}') + 1 : digits < 0 ? rest.Length : digits;
        int slot = rest[0] == '&'
            ? 0
            : rest[0] == '+' ? groups.Count - 1 : groups.SlotOf(rest.Slice(0, length).Trim("{}").ToString());
        Func<Match, string> reference = rest[0] switch
        {
            '$' => _ => "$",
            '`' => match => match.Input.Remove(match.Index),
            '\'' => match => match.Input.Substring(match.Index + match.Length),
            '_' => match => match.Input,
            _ when slot >= 0 => match => match.GroupAt(slot).Value,
            _ => null,
        };
        position += reference == null ? 0 : 1 + Math.Max(length, 1);
        return reference;
    }
}
