namespace System.Globalization;

/// <summary>The casing rules of a culture.</summary>
public sealed class TextInfo : ICloneable
{
    private readonly bool _hasDotlessI;

    internal TextInfo(string cultureName, bool isReadOnly)
    {
        CultureName = cultureName;
        IsReadOnly = isReadOnly;
        _hasDotlessI = cultureName.Split('-')[0] is "tr" or "az";
    }

    public string CultureName { get; }

    public bool IsReadOnly { get; private set; }

    public int LCID => new CultureInfo(CultureName).LCID;

    public bool IsRightToLeft => CultureName.Split('-')[0] is "ar" or "fa" or "he" or "ur";

    public string ListSeparator
    {
        get => field ??= new CultureInfo(CultureName).Data.ListSeparator;
        set => field = CultureInfo.Setting(value, IsReadOnly);
    }

    public static TextInfo ReadOnly(TextInfo textInfo)
    {
        Require.NotNull(textInfo, nameof(textInfo));
        return textInfo.IsReadOnly ? textInfo : textInfo.Copy(isReadOnly: true);
    }

    public char ToLower(char c) => c switch
    {
        'I' when _hasDotlessI => '\u0131',
        '\u0130' when CultureName != "" => 'i',
        _ => char.ToLowerInvariant(c),
    };

    public char ToUpper(char c) => c switch
    {
        'i' when _hasDotlessI => '\u0130',
        '\u0131' when CultureName != "" => 'I',
        '\u017F' when CultureName != "" => 'S',
        _ => char.ToUpperInvariant(c),
    };

    public string ToLower(string str) => ChangeCase(str, toUpper: false);

    public string ToUpper(string str) => ChangeCase(str, toUpper: true);

    /// <summary>Capitalises each word, and leaves acronyms as they are.</summary>
    public string ToTitleCase(string str)
    {
        char[] text = Require.Text(str, nameof(str)).ToArray();
        for (int start = 0, end; start < text.Length; start = end)
        {
            Rune.DecodeFromUtf16(str.AsSpan(start), out Rune first, out int width);
            end = start + width;
            if (!Rune.IsLetter(first))
                continue;

            ChangeCase(first, toUpper: true).EncodeToUtf16(text.AsSpan(start));
            bool isAcronym = !Rune.IsLower(first);
            for (start = end; end < str.Length && (str[end] == '\'' || ContinuesWord(str, end)); end++)
            {
                if (str[end] == '\'' && isAcronym)
                    start = end;
                isAcronym &= str[end] != '\'' && !char.IsLower(str, end);
            }

            if (!isAcronym)
                ChangeCase(str.AsSpan(start..end), text.AsSpan(start), toUpper: false);
        }

        return new string(text);
    }

    public object Clone() => Copy(isReadOnly: false);

    public override bool Equals([NotNullWhen(true)] object? obj) =>
        obj is TextInfo other && CultureName == other.CultureName;

    public override int GetHashCode() => CultureName.GetHashCode();

    public override string ToString() => "TextInfo - " + CultureName;

    internal static TextInfo Of(CultureInfo culture)
    {
        Require.NotNull(culture, nameof(culture));
        return culture.TextInfo;
    }

    internal TextInfo Copy(bool isReadOnly)
    {
        var copy = (TextInfo)MemberwiseClone();
        copy.IsReadOnly = isReadOnly;
        return copy;
    }

    internal int ChangeCase(ReadOnlySpan<char> source, Span<char> destination, bool toUpper)
    {
        if (destination.Length < source.Length)
            return -1;

        char first = toUpper ? 'a' : 'A';
        for (int i = _hasDotlessI ? 0 : AsciiRuns.FlipCase(source, destination, first); i < source.Length; i++)
        {
            char c = source[i];
            if (char.IsAscii(c) && !_hasDotlessI)
                destination[i] = (char)(c ^ ((uint)(c - first) < 26 ? 0x20 : 0));
            else if (i + 1 < source.Length && char.IsSurrogatePair(c, source[i + 1]))
                ChangeCase(new Rune(c, source[++i]), toUpper).EncodeToUtf16(destination.Slice(i - 1));
            else
                destination[i] = toUpper ? ToUpper(c) : ToLower(c);
        }

        return source.Length;
    }

    internal Rune ChangeCase(Rune value, bool toUpper) =>
        value.IsBmp
            ? new Rune(toUpper ? ToUpper((char)value.Value) : ToLower((char)value.Value))
            : new Rune(toUpper ? Unicode.ToUpper(value.Value) : Unicode.ToLower(value.Value));

    private string ChangeCase(string str, bool toUpper)
    {
        Require.NotNull(str, nameof(str));
        char first = toUpper ? 'a' : 'A';
        foreach (char c in str)
        {
            if ((uint)(c - first) >= 26 && char.IsAscii(c))
                continue;

            string result = string.Allocate(str.Length);
            ChangeCase(str, result.Units, toUpper);
            return result;
        }

        return str;
    }

    private static bool ContinuesWord(string text, int index) =>
        char.GetUnicodeCategory(text, index) is <= UnicodeCategory.OtherNumber or UnicodeCategory.Surrogate;
}
