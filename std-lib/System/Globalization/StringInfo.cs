namespace System.Globalization;

/// <summary>A string seen as the characters that a reader sees: its grapheme clusters.</summary>
public class StringInfo
{
    public StringInfo() : this("")
    {
    }

    public StringInfo(string value) => String = value;

    public string String { get; set => field = value ?? throw new ArgumentNullException(nameof(value)); }

    public int LengthInTextElements => ParseCombiningCharacters(String).Length;

    public static int GetNextTextElementLength(string str) => GetNextTextElementLength(str, 0);

    public static int GetNextTextElementLength(string str, int index) =>
        GetNextTextElementLength(Require.Text(str, nameof(str)).Slice(index));

    public static int GetNextTextElementLength(ReadOnlySpan<char> str) =>
        Unicode.GraphemeLength(ref str._reference, str.Length);

    public static string GetNextTextElement(string str) => GetNextTextElement(str, 0);

    public static string GetNextTextElement(string str, int index) =>
        str.Substring(index, GetNextTextElementLength(str, index));

    public static TextElementEnumerator GetTextElementEnumerator(string str) => new(str, 0);

    public static TextElementEnumerator GetTextElementEnumerator(string str, int index) => new(str, index);

    public static int[] ParseCombiningCharacters(string str)
    {
        var starts = new List<int>();
        for (var elements = GetTextElementEnumerator(str); elements.MoveNext();)
            starts.Add(elements.ElementIndex);

        return starts.ToArray();
    }

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] bounds = [.. ParseCombiningCharacters(String), String.Length];
        Require.Index(startingTextElement, bounds.Length - 1, nameof(startingTextElement));
        Require.InRange(lengthInTextElements, 0, bounds.Length - 1 - startingTextElement, nameof(lengthInTextElements));
        return String.Substring(
            bounds[startingTextElement],
            bounds[startingTextElement + lengthInTextElements] - bounds[startingTextElement]);
    }

    public override bool Equals([NotNullWhen(true)] object? value) =>
        value is StringInfo other && String == other.String;

    public override int GetHashCode() => String.GetHashCode();
}
