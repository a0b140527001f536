namespace System;

/// <summary>A UTF-16 code unit.</summary>
public readonly partial struct Char : IComparable, IComparable<char>, IEquatable<char>, IWritable, IPrimitive
{
    public const char MaxValue = '\uFFFF';
    public const char MinValue = '\0';

    private readonly char _value;

    public TypeCode GetTypeCode() => TypeCode.Char;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<char>(value));

    public int CompareTo(char value) => _value - value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is char other && _value == other;

    public bool Equals(char obj) => _value == obj;

    public override int GetHashCode() => _value | (_value << 16);

    public override string ToString() => ToString(_value);

    public string ToString(IFormatProvider? provider) => ToString(_value);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        text.Append(_value);

    public static string ToString(char c)
    {
        string text = string.Allocate(1);
        text.FirstChar = c;
        return text;
    }

    public static char Parse(string s) =>
        Require.Text(s, nameof(s)).Length == 1
            ? s[0]
            : throw new FormatException("The string must hold exactly one character.");

    public static bool TryParse([NotNullWhen(true)] string? s, out char result)
    {
        bool single = s != null && s.Length == 1;
        result = single ? s[0] : '\0';
        return single;
    }

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    public static bool IsAscii(char c) => c < 0x80;

    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;

    public static bool IsAsciiLetter(char c) => (uint)((c | 0x20) - 'a') < 26;

    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;

    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;

    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) | IsAsciiDigit(c);

    public static bool IsAsciiHexDigit(char c) => DigitValue(c) < 16;

    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || IsBetween(c, 'a', 'f');

    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || IsBetween(c, 'A', 'F');

    public static bool IsDigit(char c) =>
        IsAscii(c) ? IsAsciiDigit(c) : GetUnicodeCategory(c) == UnicodeCategory.DecimalDigitNumber;

    public static bool IsLetter(char c) =>
        IsAscii(c) ? IsAsciiLetter(c) : GetUnicodeCategory(c) <= UnicodeCategory.OtherLetter;

    public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);

    public static bool IsUpper(char c) =>
        IsAscii(c) ? IsAsciiLetterUpper(c) : GetUnicodeCategory(c) == UnicodeCategory.UppercaseLetter;

    public static bool IsLower(char c) =>
        IsAscii(c) ? IsAsciiLetterLower(c) : GetUnicodeCategory(c) == UnicodeCategory.LowercaseLetter;

    public static bool IsWhiteSpace(char c) =>
        IsAscii(c) ? c == ' ' || (uint)(c - '\t') <= '\r' - '\t' : c == '\u0085' || IsSeparator(c);

    public static bool IsControl(char c) => c < ' ' || IsBetween(c, '\u007F', '\u009F');

    public static bool IsNumber(char c) => IsIn(c, UnicodeCategory.DecimalDigitNumber, UnicodeCategory.OtherNumber);

    public static bool IsSeparator(char c) =>
        IsIn(c, UnicodeCategory.SpaceSeparator, UnicodeCategory.ParagraphSeparator);

    public static bool IsPunctuation(char c) =>
        IsIn(c, UnicodeCategory.ConnectorPunctuation, UnicodeCategory.OtherPunctuation);

    public static bool IsSymbol(char c) => IsIn(c, UnicodeCategory.MathSymbol, UnicodeCategory.OtherSymbol);

    public static bool IsSurrogate(char c) => (c & 0xF800) == 0xD800;

    public static bool IsHighSurrogate(char c) => (c & 0xFC00) == 0xD800;

    public static bool IsLowSurrogate(char c) => (c & 0xFC00) == 0xDC00;

    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static bool IsDigit(string s, int index) => Rune.IsDigit(RuneAt(s, index));

    public static bool IsLetter(string s, int index) => Rune.IsLetter(RuneAt(s, index));

    public static bool IsLetterOrDigit(string s, int index) => Rune.IsLetterOrDigit(RuneAt(s, index));

    public static bool IsUpper(string s, int index) => Rune.IsUpper(RuneAt(s, index));

    public static bool IsLower(string s, int index) => Rune.IsLower(RuneAt(s, index));

    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(At(s, index));

    public static bool IsControl(string s, int index) => IsControl(At(s, index));

    public static bool IsNumber(string s, int index) => Rune.IsNumber(RuneAt(s, index));

    public static bool IsSeparator(string s, int index) => IsSeparator(At(s, index));

    public static bool IsPunctuation(string s, int index) => Rune.IsPunctuation(RuneAt(s, index));

    public static bool IsSymbol(string s, int index) => Rune.IsSymbol(RuneAt(s, index));

    public static bool IsSurrogate(string s, int index) => IsSurrogate(At(s, index));

    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(At(s, index));

    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(At(s, index));

    public static bool IsSurrogatePair(string s, int index) =>
        IsHighSurrogate(s, index) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    public static UnicodeCategory GetUnicodeCategory(char c) =>
        IsAscii(c) ? (UnicodeCategory)Unicode.AsciiCategories[c] : Unicode.CategoryOf(c);

    public static UnicodeCategory GetUnicodeCategory(string s, int index) =>
        Unicode.CategoryOf(IsSurrogatePair(s, index) ? ConvertToUtf32(s, index) : s[index]);

    public static double GetNumericValue(char c) => Unicode.NumericValueOf(c);

    public static double GetNumericValue(string s, int index) => Rune.GetNumericValue(RuneAt(s, index));

    public static char ToUpperInvariant(char c) =>
        IsAsciiLetterLower(c) ? (char)(c - 0x20) : IsAscii(c) || c == '\u017F' ? c : (char)Unicode.ToUpper(c);

    public static char ToLowerInvariant(char c) =>
        IsAsciiLetterUpper(c) ? (char)(c + 0x20) : IsAscii(c) ? c : (char)Unicode.ToLower(c);

    public static char ToUpper(char c) => CultureInfo.Chosen?.TextInfo.ToUpper(c) ?? ToUpperInvariant(c);

    public static char ToLower(char c) => CultureInfo.Chosen?.TextInfo.ToLower(c) ?? ToLowerInvariant(c);

    public static char ToUpper(char c, CultureInfo culture) => TextInfo.Of(culture).ToUpper(c);

    public static char ToLower(char c, CultureInfo culture) => TextInfo.Of(culture).ToLower(c);

    public static string ConvertFromUtf32(int utf32)
    {
        if ((uint)utf32 > 0x10FFFF || (utf32 & ~0x7FF) == 0xD800)
            Throw.OutOfRange(nameof(utf32));
        if (utf32 <= MaxValue)
            return ToString((char)utf32);

        return ToString((char)(0xD800 + ((utf32 - 0x10000) >> 10))) + ToString((char)(0xDC00 + (utf32 & 0x3FF)));
    }

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate)
    {
        if (!IsSurrogatePair(highSurrogate, lowSurrogate))
            Throw.OutOfRange(IsHighSurrogate(highSurrogate) ? nameof(lowSurrogate) : nameof(highSurrogate));

        return 0x10000 + ((highSurrogate & 0x3FF) << 10) + (lowSurrogate & 0x3FF);
    }

    public static int ConvertToUtf32(string s, int index)
    {
        if (IsSurrogatePair(s, index))
            return ConvertToUtf32(s[index], s[index + 1]);

        return IsSurrogate(s[index])
            ? throw new ArgumentException("The surrogate has no partner.", nameof(s))
            : s[index];
    }

    /// <summary>The value of a digit in bases up to 36, or a number above them all.</summary>
    internal static uint DigitValue(char c) =>
        IsAsciiDigit(c) ? (uint)(c - '0') : IsAsciiLetter(c) ? (uint)((c | 0x20) - 'a' + 10) : uint.MaxValue;

    private static bool IsIn(char c, UnicodeCategory first, UnicodeCategory last) =>
        (uint)(GetUnicodeCategory(c) - first) <= (uint)(last - first);

    private static char At(string s, int index)
    {
        Require.Index(index, Require.Text(s, nameof(s)).Length, nameof(index));
        return s[index];
    }

    // A lone surrogate is in none of the classes that are asked about, and neither is NUL.
    private static Rune RuneAt(string s, int index) =>
        IsSurrogatePair(s, index)
            ? new Rune(s[index], s[index + 1])
            : IsSurrogate(s[index]) ? default : new Rune(s[index]);
}
