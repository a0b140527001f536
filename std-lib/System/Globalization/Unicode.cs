namespace System.Globalization;

/// <summary>The properties of characters, from the Unicode database.</summary>
internal static class Unicode
{
    /// <summary>The category of each ASCII character, which saves the call to a native.</summary>
    public static ReadOnlySpan<byte> AsciiCategories =>
    [
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14, 14,
        11, 24, 24, 24, 26, 24, 24, 24, 20, 21, 24, 25, 24, 19, 24, 24,
        8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 24, 24, 25, 25, 25, 24,
        24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 20, 24, 21, 27, 18,
        27, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 20, 25, 21, 25, 14,
    ];

    private static ReadOnlySpan<short> RomanNumerals => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50, 100, 500, 1000];

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern UnicodeCategory CategoryOf(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToUpper(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToLower(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, NormalizationForm form);

    /// <summary>The length of the first grapheme cluster.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GraphemeLength(ref char text, int length);

    /// <summary>The value of a digit, a fraction, a Roman numeral or a decorated number, and otherwise -1.</summary>
    public static double NumericValueOf(int codePoint) =>
        codePoint is >= '0' and <= '9' ? codePoint - '0' : CategoryOf(codePoint) switch
    {
        UnicodeCategory.DecimalDigitNumber => DigitValueOf(codePoint),
        UnicodeCategory.OtherNumber => ValueOfCompatibilityForm(codePoint),
        UnicodeCategory.LetterNumber when codePoint is >= 0x2160 and <= 0x217F => RomanNumerals[codePoint & 15],
        _ => -1,
    };

    // Each script's decimal digits run from zero to nine, with something else or another such run before them.
    private static int DigitValueOf(int codePoint)
    {
        int before = 0;
        while (CategoryOf(codePoint - before - 1) == UnicodeCategory.DecimalDigitNumber)
            before++;
        return before % 10;
    }

    private static double ValueOfCompatibilityForm(int codePoint)
    {
        string[] parts =
            Normalize(char.ConvertFromUtf32(codePoint), NormalizationForm.FormKD).Trim('(', ')', '.').Split('\u2044');
        if (!int.TryParse(parts[0], out int value))
            return -1;

        return parts.Length > 1 && int.TryParse(parts[1], out int divisor) ? (double)value / divisor : value;
    }
}
