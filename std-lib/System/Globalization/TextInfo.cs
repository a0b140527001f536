namespace System.Globalization;

/// <summary>The casing rules of a culture.</summary>
public sealed class TextInfo
{
    internal TextInfo()
    {
    }

    public string ListSeparator => ",";

    public char ToLower(char c) => char.ToLowerInvariant(c);

    public char ToUpper(char c) => char.ToUpperInvariant(c);

    public string ToLower(string str)
    {
        Require.NotNull(str, nameof(str));
        return str.ToLowerInvariant();
    }

    public string ToUpper(string str)
    {
        Require.NotNull(str, nameof(str));
        return str.ToUpperInvariant();
    }

    /// <summary>Capitalises each word, and leaves acronyms as they are.</summary>
    public string ToTitleCase(string str)
    {
        char[] text = Require.Text(str, nameof(str)).ToArray();
        for (int start = 0; start < text.Length; start++)
        {
            if (!char.IsLetter(text[start]))
                continue;

            int end = start;
            bool isAcronym = true;
            for (; end < text.Length && (char.IsLetterOrDigit(text[end]) || text[end] == '\''); end++)
                isAcronym &= !char.IsLower(text[end]);

            if (!isAcronym)
                str.AsSpan(start, end - start).ToLowerInvariant(text.AsSpan(start));

            text[start] = ToUpper(text[start]);
            start = end;
        }

        return new string(text);
    }
}
