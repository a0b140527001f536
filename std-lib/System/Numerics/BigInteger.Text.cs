namespace System.Numerics;

/// <summary>Reads and writes big integers.</summary>
public readonly partial struct BigInteger
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider)
    {
        var standard = new StandardFormat(format);
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (standard.Symbol is 'X' or 'B')
            return ToBits(standard);

        Span<char> text = Limbs.ToDecimal(Magnitude);
        if (standard.Symbol is 'D' or 'G' or 'R')
            return (_sign < 0 ? info.NegativeSign : null) + text.ToString().PadLeft(standard.PrecisionOr(0), '0');

        var digits = new Digits { Text = IsZero ? default : text, Point = IsZero ? 0 : text.Length,
            IsNegative = _sign < 0 };
        return NumberFormatter.Format(digits, format, info, int.MaxValue);
    }

    public static BigInteger Parse(string value) => Parse(value, NumberStyles.Integer, null);

    public static BigInteger Parse(string value, NumberStyles style) => Parse(value, style, null);

    public static BigInteger Parse(string value, IFormatProvider provider) =>
        Parse(value, NumberStyles.Integer, provider);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider)
    {
        Require.NotNull(value, nameof(value));
        return TryParse(value, style, provider, out BigInteger result) ? result : throw Errors.BadNumber(value);
    }

    public static bool TryParse(string value, out BigInteger result) =>
        TryParse(value, NumberStyles.Integer, null, out result);

    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        result = default;
        if ((style & NumberStyles.AllowHexSpecifier) != 0)
            return TryParseHex(NumberParser.TrimWhite(value, style).ToString(), out result);
        if (!NumberParser.TryParse(value, style, provider, new char[value?.Length ?? 0], out Digits digits))
            return false;

        digits.Round(digits.Text.Length);
        if (digits.Text.Length > digits.Point)
            return false;

        result = FromLimbs(
            digits.IsNegative ? -1 : 1, Limbs.FromDecimal(digits.Text)) * Pow(10, digits.Point - digits.Text.Length);
        return true;
    }

    private static bool TryParseHex(string text, out BigInteger result)
    {
        result = default;
        if (text.Length == 0 || !Search.TrueForAll(text.Text, char.IsAsciiHexDigit))
            return false;

        byte[] bytes = Convert.FromHexString(
            text.PadLeft(text.Length + text.Length % 2, char.DigitValue(text[0]) < 8 ? '0' : 'F'));
        Array.Reverse(bytes);
        result = new BigInteger(bytes);
        return true;
    }

    /// <summary>The shortest two's complement whose first digit shows the sign.</summary>
    private string ToBits(StandardFormat format)
    {
        int width = format.Symbol == 'X' ? 4 : 1;
        string text = string.Allocate(Math.Max((int)(GetBitLength() / width + 1), format.PrecisionOr(0)));
        uint[] limbs = TwosComplement(text.Length / (32 / width) + 1);
        for (int i = 0; i < text.Length; i++)
            text.Units[text.Length - 1 - i] = IntegerFormatter.Digit(
                (int)(limbs[i / (32 / width)] >> i * width) & (1 << width) - 1, format.IsUpper);

        return text;
    }
}
