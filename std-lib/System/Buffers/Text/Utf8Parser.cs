using System.Numerics;

namespace System.Buffers.Text;

/// <summary>Reads a value from the start of UTF-8 text, in the invariant culture.</summary>
public static class Utf8Parser
{
    // No date, length of time or identifier is written longer than this.
    private const int LongestText = 38;

    private delegate bool Reader<T>(ReadOnlySpan<char> text, out T value);

    private static CultureInfo Invariant => CultureInfo.InvariantCulture;

    public static bool TryParse(
        ReadOnlySpan<byte> source, out sbyte value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out byte value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out short value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out ushort value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out int value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out uint value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out long value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out ulong value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out float value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out double value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out decimal value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(
        ReadOnlySpan<byte> source, out bool value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseLongest(source, out value, out bytesConsumed, (text, out read) => bool.TryParse(text, out read));

    public static bool TryParse(
        ReadOnlySpan<byte> source, out Guid value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseLongest(
            source,
            out value,
            out bytesConsumed,
            (text, out read) => Guid.TryParseExact(text, Format(standardFormat, "D"), out read));

    public static bool TryParse(
        ReadOnlySpan<byte> source, out TimeSpan value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseLongest(
            source,
            out value,
            out bytesConsumed,
            (text, out read) => TimeSpan.TryParseExact(text, Format(standardFormat, "c"), Invariant, out read));

    public static bool TryParse(
        ReadOnlySpan<byte> source, out DateTime value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseLongest(
            source,
            out value,
            out bytesConsumed,
            (text, out read) => DateTime.TryParseExact(
                text, Format(standardFormat, "G"), Invariant, DateTimeStyles.RoundtripKind, out read));

    public static bool TryParse(
        ReadOnlySpan<byte> source, out DateTimeOffset value, out int bytesConsumed, char standardFormat = '\0') =>
        TryParseLongest(
            source,
            out value,
            out bytesConsumed,
            (text, out read) => DateTimeOffset.TryParseExact(
                text, Format(standardFormat, "MM/dd/yyyy HH:mm:ss zzz"), Invariant, default, out read));

    private static string Format(char symbol, string usual) => symbol == 0 ? usual : symbol.ToString();

    private static bool TryParseInteger<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char format)
        where T : IPrimitiveInteger<T>
    {
        (NumberStyles style, int length) = char.ToUpperInvariant(format) switch
        {
            '\0' or 'D' or 'G' or 'R' => (NumberStyles.Integer, Digits(source, Sign(source, 0))),
            'N' => (NumberStyles.Number, Skip(source, Sign(source, 0), "0123456789,."u8)),
            'X' => (NumberStyles.HexNumber, Skip(source, 0, "0123456789ABCDEFabcdef"u8)),
            _ => throw Errors.BadFormat(),
        };
        return TryParseNumber(source[..length], style, out value, out consumed);
    }

    private static bool TryParseReal<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char format)
        where T : INumberBase<T>
    {
        if (char.ToUpperInvariant(format) is not ('\0' or 'G' or 'E' or 'F'))
            throw Errors.BadFormat();

        int length = Digits(source, Sign(source, 0));
        if (source[length..] is [(byte)'.', ..])
            length = Digits(source, length + 1);
        if (source[length..] is [(byte)'e' or (byte)'E', ..])
            length = Digits(source, Sign(source, length + 1));
        if (length == Sign(source, 0))
            length += source[length..].StartsWith("Infinity"u8) ? 8 : source[length..].StartsWith("NaN"u8) ? 3 : 0;
        return TryParseNumber(source[..length], NumberStyles.Float, out value, out consumed);
    }

    private static bool TryParseNumber<T>(ReadOnlySpan<byte> text, NumberStyles style, out T value, out int consumed)
        where T : INumberBase<T>
    {
        consumed = T.TryParse(text, style, Invariant, out value) ? text.Length : 0;
        return consumed > 0;
    }

    private static bool TryParseLongest<T>(ReadOnlySpan<byte> source, out T value, out int consumed, Reader<T> read)
    {
        value = default;
        ReadOnlySpan<char> text = Encoding.Latin1.GetString(source[..Math.Min(source.Length, LongestText)]);
        consumed = text.Length;
        while (consumed > 0 && (text[..consumed].Trim().Length < consumed || !read(text[..consumed], out value)))
            consumed--;
        return consumed > 0;
    }

    private static int Sign(ReadOnlySpan<byte> source, int start) =>
        source[start..] is [(byte)'-' or (byte)'+', ..] ? start + 1 : start;

    private static int Digits(ReadOnlySpan<byte> source, int start) =>
        source[start..].IndexOfAnyExceptInRange((byte)'0', (byte)'9') is >= 0 and int length
            ? start + length
            : source.Length;

    private static int Skip(ReadOnlySpan<byte> source, int start, ReadOnlySpan<byte> allowed) =>
        source[start..].IndexOfAnyExcept(allowed) is >= 0 and int length ? start + length : source.Length;
}
