namespace System.Numerics;

/// <summary>Reads and writes big integers.</summary>
public readonly partial struct BigInteger
{
    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(IFormatProvider? provider) => ToString(null, provider);

    public string ToString(string? format, IFormatProvider? provider) => Formatting.ToString(this, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider? provider = null) =>
        Formatting.TryWrite(this, destination, out charsWritten, format, provider);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider? provider) =>
        Formatting.TryWrite(this, utf8Destination, out bytesWritten, format, provider);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var standard = new FormatSpecifier(format);
        if (standard.Symbol is 'X' or 'B')
        {
            AppendBits(ref text, standard);
            return;
        }

        // The general and round-trip formats never lose a digit.
        ReadOnlySpan<char> exact = standard.Symbol is 'G' or 'R' ? "D" + standard.PrecisionOr(0) : format;
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (IsSmall)
            IntegerFormatter.Append(ref text, _small, IntegerKind.Int64, format.IsEmpty ? format : exact, info);
        else
            NumberFormatter.AppendWhole(
                ref text, Magnitudes.ToDecimal(Limbs(stackalloc ulong[1])), _small < 0, exact, info);
    }

    public static BigInteger Parse(string value) => Parse(value, NumberStyles.Integer, null);

    public static BigInteger Parse(string value, NumberStyles style) => Parse(value, style, null);

    public static BigInteger Parse(string value, IFormatProvider? provider) =>
        Parse(value, NumberStyles.Integer, provider);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(value, nameof(value)), style, provider);

    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static BigInteger Parse(
        ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Read(value, style, provider, isUnsigned: false, out BigInteger result) == ParseStatus.Parsed
            ? result
            : throw Errors.BadNumber(value);

    public static bool TryParse([NotNullWhen(true)] string? value, out BigInteger result) =>
        TryParse(value.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out BigInteger result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? value, NumberStyles style, IFormatProvider? provider, out BigInteger result) =>
        TryParse(value.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) => TryParse(value, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> value, NumberStyles style, IFormatProvider? provider, out BigInteger result) =>
        Read(value, style, provider, isUnsigned: false, out result) == ParseStatus.Parsed;

    /// <summary>Unless it is unsigned, hexadecimal or binary text whose first bit is set is negative.</summary>
    internal static ParseStatus Read(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool isUnsigned, out BigInteger result)
    {
        result = default;
        NumberParser.RequireStyle(style, isInteger: true);
        if (NumberParser.BitsPerDigit(style) is > 0 and int bitsPerDigit)
            return ReadBits(NumberParser.TrimWhite(text, style), bitsPerDigit, isUnsigned, out result);

        Span<char> buffer = stackalloc char[NumberParser.UsualLength];
        if (!NumberParser.TryParse(text, style, NumberFormatInfo.GetInstance(provider), buffer, out Digits digits))
            return ParseStatus.Malformed;

        if (digits.Text.Length > digits.Point)
            digits.Round(digits.Text.Length);
        if (digits.Text.Length > digits.Point || (isUnsigned && !digits.IsZero && digits.Point > 40))
            return ParseStatus.Overflow;

        result = FromLimbs(digits.IsNegative ? -1 : 1, Magnitudes.FromDecimal(digits.Text));
        if (digits.Point > digits.Text.Length && !digits.IsZero)
            result *= Pow(10, digits.Point - digits.Text.Length);
        return ParseStatus.Parsed;
    }

    private static ParseStatus ReadBits(
        ReadOnlySpan<char> text, int bitsPerDigit, bool isUnsigned, out BigInteger result)
    {
        result = default;
        var limbs = new ulong[text.Length / (64 / bitsPerDigit) + 1];
        for (int i = 0; i < text.Length; i++)
        {
            ulong digit = char.DigitValue(text[^(i + 1)]);
            if (digit >> bitsPerDigit != 0)
                return ParseStatus.Malformed;
            limbs[i / (64 / bitsPerDigit)] |= digit << i * bitsPerDigit;
        }

        result = FromLimbs(1, limbs);
        if (!isUnsigned && !text.IsEmpty && result.GetBitLength() == (long)text.Length * bitsPerDigit)
            result -= One << text.Length * bitsPerDigit;
        return text.IsEmpty ? ParseStatus.Malformed : ParseStatus.Parsed;
    }

    /// <summary>The shortest two's complement whose first digit shows the sign.</summary>
    private void AppendBits(ref TextBuilder text, FormatSpecifier format)
    {
        int bits = format.BitsPerDigit;
        Span<char> digits = text.Extend(Math.Max((int)(GetBitLength() / bits + 1), format.PrecisionOr(0)));
        ulong[] limbs = TwosComplement(digits.Length / (64 / bits) + 1);
        for (int i = 0; i < digits.Length; i++)
            digits[^(i + 1)] = IntegerFormatter.Digit(
                (int)(limbs[i / (64 / bits)] >> i * bits) & (1 << bits) - 1, format.IsUpper);
    }
}
