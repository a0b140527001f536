namespace System.Globalization;

/// <summary>
/// Orders and searches text by the rules of one culture and one set of options. Plain text never reaches ICU4X.
/// </summary>
internal sealed class Collator
{
    // The ASCII characters that are not ignored, in the order of the root collation.
    private const string AsciiOrder =
        "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
    private const string LanguagesWithThatOrder = " de el en es fr hi id it ja ko nl pt ro ru uk zh ";

    // No character equals more letters than this, so a longer end of a text cannot match.
    private const int LongestExpansion = 18;

    private readonly string _culture;
    private readonly CompareOptions _options;
    private readonly bool _ignoresCase;
    private readonly bool _isOrdinal = IsInvariantMode;

    // The place of each character in that order, or zero if only ICU4X can tell.
    private readonly byte[] _ranks = new byte[128];

    public Collator(string culture, CompareOptions options)
    {
        _culture = culture;
        _options = options;
        _ignoresCase = (options & CompareOptions.IgnoreCase) != 0;
        if (_isOrdinal || (options & (CompareOptions.IgnoreSymbols | CompareOptions.NumericOrdering)) != 0)
            return;
        if (culture != "" && !LanguagesWithThatOrder.Contains(" " + culture.Split('-')[0] + " "))
            return;

        for (int i = 0; i < AsciiOrder.Length; i++)
            _ranks[AsciiOrder[i]] = _ranks[char.ToUpperInvariant(AsciiOrder[i])] = (byte)(i + 1);
    }

    /// <summary>Whether collators made from now on go by code units, as <c>InvariantGlobalization</c> asks.</summary>
    public static bool IsInvariantMode { get; set; }

    private long[] State => field ??= CreateState();

    private Collator ByLetters =>
        field ??= new Collator(_culture, _options | CompareOptions.IgnoreCase | CompareOptions.IgnoreNonSpace);

    public int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        int caseOrder = 0;
        int length = Math.Min(left.Length, right.Length);
        for (int i = 0; i < length; i++)
        {
            if (left[i] == right[i])
                continue;

            (int first, int second) = (RankOf(left[i]), RankOf(right[i]));
            if (first == 0 || second == 0)
                return CompareFully(left, right);
            if (first != second)
                return first < second ? -1 : 1;
            if (caseOrder == 0 && !_ignoresCase)
                caseOrder = left[i] > right[i] ? -1 : 1;
        }

        if (left.Length == right.Length)
            return caseOrder;
        if (RankOf(left.Length > length ? left[length] : right[length]) == 0)
            return CompareFully(left, right);

        return left.Length > length ? 1 : -1;
    }

    public byte[] KeyOf(ReadOnlySpan<char> text)
    {
        if (_isOrdinal)
        {
            string whole = text.ToString();
            return Encoding.BigEndianUnicode.GetBytes(_ignoresCase ? whole.ToUpperInvariant() : whole);
        }

        text = Fold(text);
        var key = new byte[2 * text.Length + 16];
        int length = WriteKey(ref State[0], ref text._reference, text.Length, ref key[0], key.Length);
        if (length <= key.Length)
            return key[..length];

        key = new byte[length];
        WriteKey(ref State[0], ref text._reference, text.Length, ref key[0], key.Length);
        return key;
    }

    /// <summary>The length of the start of a text that equals a value, or -1.</summary>
    public int PrefixLength(ReadOnlySpan<char> text, ReadOnlySpan<char> value)
    {
        if (IsPlain(value) && IsPlain(text.Slice(0, Math.Min(text.Length, value.Length + 1))))
            return Ordinal.StartsWith(text, value, _ignoresCase) ? value.Length : -1;

        for (int end = 0; end <= text.Length; end++)
        {
            if (end > 0 && !IsBoundary(text, end))
                continue;
            if (Compare(text.Slice(0, end), value) == 0)
                return end;
            if (!CouldStart(text.Slice(0, end), value))
                break;
        }

        return -1;
    }

    /// <summary>The length of the end of a text that equals a value, or -1.</summary>
    public int SuffixLength(ReadOnlySpan<char> text, ReadOnlySpan<char> value)
    {
        if (IsPlain(value) && IsPlain(text.Slice(Math.Max(text.Length - value.Length, 0))))
            return Ordinal.EndsWith(text, value, _ignoresCase) ? value.Length : -1;

        long room = (long)LongestExpansion * value.Length;
        for (int start = text.Length; start >= 0 && room >= 0; start--)
        {
            if (IsBoundary(text, start) && Compare(text.Slice(start), value) == 0)
                return text.Length - start;
            room -= start > 0 && char.IsLetterOrDigit(text[start - 1]) ? 1 : 0;
        }

        return -1;
    }

    public int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> value, bool isLast, out int length)
    {
        length = value.Length;
        if (IsPlain(value))
        {
            int found =
                isLast ? Ordinal.LastIndexOf(text, value, _ignoresCase) : Ordinal.IndexOf(text, value, _ignoresCase);
            if (IsPlain(
                found < 0
                    ? text
                    : isLast ? text.Slice(found) : text.Slice(0, Math.Min(found + length + 1, text.Length))))
                return found;
        }

        length = 0;
        if (Compare(value, default) == 0)
            return isLast ? text.Length : 0;

        for (int i = 0; i < text.Length; i++)
        {
            int start = isLast ? text.Length - 1 - i : i;
            if (IsBoundary(text, start) && (length = PrefixLength(text.Slice(start), value)) > 0
                && !IsIgnored(text, start))
                return start;
        }

        return -1;
    }

    private static bool IsBoundary(ReadOnlySpan<char> text, int index) =>
        index == 0 || index == text.Length || !(char.IsLowSurrogate(text[index]) || IsMark(text[index]));

    private static bool IsMark(char c) =>
        c >= '\u0300'
            && Unicode.CategoryOf(c) is UnicodeCategory.NonSpacingMark or UnicodeCategory.SpacingCombiningMark;

    private int RankOf(char c) => c < _ranks.Length ? _ranks[c] : 0;

    private bool IsIgnored(ReadOnlySpan<char> text, int index) =>
        !char.IsSurrogate(text[index]) && Compare(text.Slice(index, 1), default) == 0;

    /// <summary>Whether each character of a text equals only itself, or its other case if case is ignored.</summary>
    private bool IsPlain(ReadOnlySpan<char> text)
    {
        if (_isOrdinal)
            return true;

        int printable = _options == CompareOptions.None ? AsciiRuns.Length(text, ' ', '~') : 0;
        foreach (char c in text.Slice(printable))
        {
            if (RankOf(c) == 0 && !(_options == CompareOptions.None && IsPrecomposed(c)))
                return false;
        }

        return true;
    }

    private static bool IsPrecomposed(char c) =>
        c is (>= ' ' and <= '~') or (>= '\u00C0' and <= '\u017F') or (>= '\u0400' and <= '\u045F')
            or (>= '\u4E00' and <= '\u9FFF');

    // U+FFFF sorts after every letter, so the texts that start alike lie between a piece and the piece with that added.
    private bool CouldStart(ReadOnlySpan<char> piece, ReadOnlySpan<char> value) =>
        ByLetters.Compare(piece, value) <= 0 && ByLetters.Compare(value, string.Concat(piece, "\uFFFF")) <= 0;

    private int CompareFully(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        if (_isOrdinal)
            return _ignoresCase ? Ordinal.CompareIgnoringCase(left, right) : Ordinal.Compare(left, right);

        left = Fold(left);
        right = Fold(right);
        return CompareUnits(ref State[0], ref left._reference, left.Length, ref right._reference, right.Length);
    }

    /// <summary>Makes full-width forms narrow and katakana hiragana, as far as the options ask.</summary>
    private ReadOnlySpan<char> Fold(ReadOnlySpan<char> text)
    {
        if ((_options & (CompareOptions.IgnoreWidth | CompareOptions.IgnoreKanaType)) == 0)
            return text;

        Span<char> folded = text.ToArray();
        foreach (ref char c in folded)
        {
            if ((_options & CompareOptions.IgnoreWidth) != 0 && c is '\u3000' or (>= '\uFF01' and <= '\uFFEE'))
                c = c.ToString().Normalize(NormalizationForm.FormKC)[0];
            if ((_options & CompareOptions.IgnoreKanaType) != 0 && c is >= '\u30A1' and <= '\u30F6')
                c -= (char)('\u30A1' - '\u3041');
        }

        return folded;
    }

    private long[] CreateState()
    {
        var state = new long[StateLength()];
        Initialize(ref state[0], _culture, _options);
        return state;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int StateLength();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Initialize(ref long state, string culture, CompareOptions options);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CompareUnits(
        ref long state, ref char left, int leftLength, ref char right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int WriteKey(ref long state, ref char text, int length, ref byte key, int capacity);
}
