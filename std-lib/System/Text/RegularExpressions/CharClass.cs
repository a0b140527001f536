namespace System.Text.RegularExpressions;

/// <summary>A set of characters: a bitmap for ASCII, and a test for the rest.</summary>
internal sealed class CharClass
{
    private readonly bool[] _ascii = new bool[128];
    private readonly Predicate<char> _test;

    public CharClass(Predicate<char> test)
    {
        _test = test;
        for (char c = '\0'; c < _ascii.Length; c++)
            _ascii[c] = test(c);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(char c) => c < _ascii.Length ? _ascii[c] : _test(c);

    public static bool IsWord(char c) =>
        char.IsAscii(c)
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : char.IsLetterOrDigit(c)
                || char.GetUnicodeCategory(c) is UnicodeCategory.NonSpacingMark or UnicodeCategory.SpacingCombiningMark
                    or UnicodeCategory.ConnectorPunctuation;
}
