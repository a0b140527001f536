namespace System.Text.RegularExpressions;

/// <summary>A set of characters: a table for ASCII, and for the rest a test whose answers are kept.</summary>
internal sealed class CharClass
{
    private const int PageLength = 256;

    private readonly Predicate<char> _test;
    private AsciiTable _ascii;
    private bool[][] _pages;

    public CharClass(Predicate<char> test)
    {
        _test = test;
        Starters starters = Starters.BeyondAscii;
        for (char c = '\0'; char.IsAscii(c); c++)
        {
            if (_ascii[c] = test(c))
                starters |= Starters.Of(c);
        }

        Starters = starters;
    }

    public CharClass(char only)
    {
        _test = c => c == only;
        if (char.IsAscii(only))
            _ascii[only] = true;
        Starters = Starters.Of(only);
    }

    public Starters Starters { get; }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(char c) => char.IsAscii(c) ? Unsafe.Add(ref _ascii[0], c) : ContainsOther(c);

    /// <summary>
    /// The index of the first character from a position on that is, or is not, in the set; or the length.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Find(ReadOnlySpan<char> text, int position, bool isMember)
    {
        while ((uint)position < (uint)text.Length && Contains(text[position]) != isMember)
            position++;
        return position;
    }

    public static bool IsWord(char c) =>
        char.IsAscii(c)
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : char.IsLetterOrDigit(c)
                || char.GetUnicodeCategory(c) is UnicodeCategory.NonSpacingMark or UnicodeCategory.SpacingCombiningMark
                    or UnicodeCategory.ConnectorPunctuation;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool ContainsOther(char c) =>
        ((_pages ??= new bool[PageLength][])[c / PageLength] ??= TestPage(c / PageLength))[c % PageLength];

    private bool[] TestPage(int number)
    {
        var page = new bool[PageLength];
        for (int i = 0; i < page.Length; i++)
            page[i] = _test((char)(number * PageLength + i));
        return page;
    }

    [InlineArray(128)]
    private struct AsciiTable
    {
        private bool _first;
    }
}
