namespace System.Globalization;

/// <summary>The properties of characters, from the Unicode database.</summary>
internal static class Unicode
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern UnicodeCategory CategoryOf(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToUpper(int codePoint);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ToLower(int codePoint);

    /// <summary>A character of the canonical decomposition of a character, or zero past its end.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int DecompositionAt(int codePoint, int index);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string text, NormalizationForm form);

    /// <summary>The length of the first grapheme cluster.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GraphemeLength(ref char text, int length);

    public static double NumericValueOf(char c)
    {
        if (char.IsAsciiDigit(c))
            return c - '0';

        // Each script's decimal digits run from zero to nine, with something else before them.
        int value = -1;
        while (CategoryOf(c - value - 1) == UnicodeCategory.DecimalDigitNumber)
            value++;

        return c switch
        {
            '\u00B9' => 1,
            '\u00B2' => 2,
            '\u00B3' => 3,
            '\u00BC' => 0.25,
            '\u00BD' => 0.5,
            '\u00BE' => 0.75,
            _ => value,
        };
    }
}
