using System.Numerics;

namespace System;

/// <summary>A code unit as a number, for generic math.</summary>
public readonly partial struct Char : IPrimitiveInteger<char>, IUnsignedNumber<char>
{
    static char IBinaryInteger<char>.PopCount(char value) => (char)ushort.PopCount(value);

    static char IBinaryInteger<char>.LeadingZeroCount(char value) => (char)ushort.LeadingZeroCount(value);

    static char IBinaryInteger<char>.TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);

    static char IBinaryNumber<char>.Log2(char value) => (char)ushort.Log2(value);

    static bool IBinaryNumber<char>.IsPow2(char value) => ushort.IsPow2(value);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        new Rune(_value).TryEncodeToUtf8(utf8Destination, out bytesWritten);

    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<char>.TryParse([NotNullWhen(true)] string s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    static char ISpanParsable<char>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s.ToString());

    static bool ISpanParsable<char>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out char result) =>
        TryParse(s.ToString(), out result);

    static char INumberBase<char>.Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(s);

    static bool INumberBase<char>.TryParse(
        [NotNullWhen(true)] string s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    static char INumberBase<char>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        Parse(s.ToString());

    static bool INumberBase<char>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s.ToString(), out result);
}
