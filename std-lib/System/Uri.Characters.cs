namespace System;

/// <summary>Escapes and checks the text of URIs.</summary>
public partial class Uri
{
    public static string EscapeDataString(string stringToEscape) =>
        EscapeDataString(Require.Text(stringToEscape, nameof(stringToEscape)));

    public static string EscapeDataString(ReadOnlySpan<char> charsToEscape) =>
        PercentEncoding.Escape(charsToEscape.ToString(), PercentEncoding.Unreserved);

    public static bool TryEscapeDataString(
        ReadOnlySpan<char> charsToEscape, Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(EscapeDataString(charsToEscape), destination, out charsWritten);

    public static string UnescapeDataString(string stringToUnescape) =>
        UnescapeDataString(Require.Text(stringToUnescape, nameof(stringToUnescape)));

    public static string UnescapeDataString(ReadOnlySpan<char> charsToUnescape) =>
        PercentEncoding.Unescape(charsToUnescape.ToString());

    public static bool TryUnescapeDataString(
        ReadOnlySpan<char> charsToUnescape, Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(UnescapeDataString(charsToUnescape), destination, out charsWritten);

    public static bool CheckSchemeName([NotNullWhen(true)] string? schemeName) =>
        schemeName is [char first, ..] && char.IsAsciiLetter(first)
            && Search.TrueForAll(schemeName.Text, c => char.IsAsciiLetterOrDigit(c) || c is '+' or '-' or '.');

    public static UriHostNameType CheckHostName(string? name) =>
        name == null ? UriHostNameType.Unknown : UriHost.TypeOf(name);

    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);

    public static int FromHex(char digit) =>
        IsHexDigit(digit)
            ? (int)char.DigitValue(digit)
            : throw new ArgumentException("That is not a hexadecimal digit.", nameof(digit));

    public static bool IsHexEncoding(string pattern, int index) =>
        pattern.Length - index >= 3 && pattern[index] == '%' && IsHexDigit(pattern[index + 1])
            && IsHexDigit(pattern[index + 2]);

    public static string HexEscape(char character) =>
        character <= byte.MaxValue ? $"%{(int)character:X2}" : throw new ArgumentOutOfRangeException(nameof(character));

    public static char HexUnescape(string pattern, ref int index)
    {
        Require.Index(index, pattern.Length, nameof(index));
        if (!IsHexEncoding(pattern, index))
            return pattern[index++];

        index += 3;
        return (char)(16 * FromHex(pattern[index - 2]) + FromHex(pattern[index - 1]));
    }
}
