using System.Numerics;

namespace System.Globalization;

/// <summary>Reads integers of every width.</summary>
internal static class IntegerParser
{
    private const int SafeDigits = 19;

    public static long Parse(ReadOnlySpan<char> text, IntegerKind kind, NumberStyles style, IFormatProvider provider)
    {
        ParseStatus status = Read(text, kind, style, provider, out long value);
        return status == ParseStatus.Parsed ? value : throw Failure(status, text, kind);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryParse<T>(
        ReadOnlySpan<char> text, IntegerKind kind, NumberStyles style, IFormatProvider provider, out T result)
        where T : IPrimitiveInteger<T>
    {
        ParseStatus status = Read(text, kind, style, provider, out long value);
        result = T.From(value);
        return status == ParseStatus.Parsed;
    }

    private static ParseStatus Read(
        ReadOnlySpan<char> text, IntegerKind kind, NumberStyles style, IFormatProvider provider, out long value)
    {
        // Nearly every input is a few plain digits, which cannot overflow and need no culture.
        int first = text.Length > 1 && text[0] == '-' ? 1 : 0;
        if (style != NumberStyles.Integer || (uint)(text.Length - first - 1) >= SafeDigits
            || (first == 1 && provider is NumberFormatInfo))
            return TryParseStyled(text, kind, style, provider, out value);

        ulong magnitude = 0;
        for (int i = first; i < text.Length; i++)
        {
            uint digit = (uint)(text[i] - '0');
            if (digit > 9)
                return TryParseStyled(text, kind, style, provider, out value);

            magnitude = magnitude * 10 + digit;
        }

        return Fit(magnitude, first == 1, kind, out value);
    }

    /// <summary>Reads an integer of 128 bits.</summary>
    public static ParseStatus TryParse<T>(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out T value)
        where T : IBinaryInteger<T>
    {
        ParseStatus status = BigInteger.Read(text, style, provider, isUnsigned: true, out BigInteger whole);
        value = T.CreateTruncating(whole);
        bool fits = NumberParser.BitsPerDigit(style) > 0
            ? whole.GetBitLength() <= 128
            : BigInteger.CreateChecked(value) == whole;
        value = fits ? value : default;
        return fits ? status : ParseStatus.Overflow;
    }

    public static T Parse<T>(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider)
        where T : IBinaryInteger<T> =>
        TryParse(text, style, provider, out T value) switch
    {
        ParseStatus.Parsed => value,
        ParseStatus.Malformed => throw Errors.BadNumber(text),
        _ => throw Errors.TooLargeFor("a 128-bit integer"),
    };

    /// <summary>Reads digits of a power of two as the bits of an integer.</summary>
    public static ParseStatus TryParseBits(ReadOnlySpan<char> text, int bitsPerDigit, IntegerKind kind, out long value)
    {
        value = 0;
        int width = Math.Abs((int)kind);
        ulong bits = 0;
        bool overflows = false;
        foreach (char c in text)
        {
            uint digit = char.DigitValue(c);
            if (digit >= 1u << bitsPerDigit)
                return ParseStatus.Malformed;

            overflows |= bits >> (width - bitsPerDigit) != 0;
            bits = (bits << bitsPerDigit) | digit;
        }

        if (text.IsEmpty || overflows)
            return overflows ? ParseStatus.Overflow : ParseStatus.Malformed;

        value = (long)bits;
        return ParseStatus.Parsed;
    }

    public static Exception Failure(ParseStatus status, ReadOnlySpan<char> text, IntegerKind kind) =>
        status == ParseStatus.Malformed
            ? Errors.BadNumber(text)
            : Errors.TooLargeFor(
                (kind < 0 ? "a signed " : "an unsigned ") + Math.Abs((int)kind).ToString() + "-bit integer");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static ParseStatus TryParseStyled(
        ReadOnlySpan<char> text, IntegerKind kind, NumberStyles style, IFormatProvider provider, out long value)
    {
        value = 0;
        NumberParser.RequireStyle(style, isInteger: true);
        if (NumberParser.BitsPerDigit(style) is > 0 and int bitsPerDigit)
            return TryParseBits(NumberParser.TrimWhite(text, style), bitsPerDigit, kind, out value);

        Span<char> buffer = stackalloc char[NumberParser.UsualLength];
        if (!NumberParser.TryParse(text, style, NumberFormatInfo.GetInstance(provider), buffer, out Digits digits))
            return ParseStatus.Malformed;

        digits.Round(digits.Text.Length);
        if (digits.Text.Length > digits.Point)
            return ParseStatus.Overflow;

        ulong magnitude = 0;
        for (int i = 0; i < digits.Point; i++)
        {
            uint digit = (uint)(digits[i] - '0');
            if (magnitude > (ulong.MaxValue - digit) / 10)
                return ParseStatus.Overflow;

            magnitude = magnitude * 10 + digit;
        }

        return Fit(magnitude, digits.IsNegative, kind, out value);
    }

    private static ParseStatus Fit(ulong magnitude, bool negative, IntegerKind kind, out long value)
    {
        ulong limit = kind < 0
            ? (ulong.MaxValue >> (65 + (int)kind)) + (negative ? 1u : 0u)
            : negative ? 0 : ulong.MaxValue >> (64 - (int)kind);
        value = magnitude > limit ? 0 : negative ? -(long)magnitude : (long)magnitude;
        return magnitude > limit ? ParseStatus.Overflow : ParseStatus.Parsed;
    }
}
