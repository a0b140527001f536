namespace System.Globalization;

/// <summary>The properties of characters.</summary>
public static class CharUnicodeInfo
{
    public static UnicodeCategory GetUnicodeCategory(char ch) => Unicode.CategoryOf(ch);

    public static UnicodeCategory GetUnicodeCategory(int codePoint)
    {
        Require.InRange(codePoint, 0, 0x10FFFF, nameof(codePoint));
        return Unicode.CategoryOf(codePoint);
    }

    public static UnicodeCategory GetUnicodeCategory(string s, int index) => char.GetUnicodeCategory(s, index);

    public static double GetNumericValue(char ch) => char.GetNumericValue(ch);

    public static int GetDecimalDigitValue(char ch) => char.IsDigit(ch) ? (int)GetNumericValue(ch) : -1;

    public static double GetNumericValue(string s, int index) => char.GetNumericValue(s, index);

    public static int GetDecimalDigitValue(string s, int index) =>
        char.IsDigit(s, index) ? (int)GetNumericValue(s, index) : -1;

    public static int GetDigitValue(char ch) => GetDigitValue(ch.ToString(), 0);

    public static int GetDigitValue(string s, int index) =>
        GetUnicodeCategory(s, index) != UnicodeCategory.LetterNumber
            && GetNumericValue(s, index) is < 10 and double value && double.IsInteger(value)
            ? (int)value
            : -1;
}
