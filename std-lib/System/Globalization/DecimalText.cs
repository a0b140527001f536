namespace System.Globalization;

/// <summary>Reads and writes decimals.</summary>
internal static class DecimalText
{
    // One digit more than a decimal holds decides the rounding; the rest only break a tie.
    private const int KeptDigits = 30;

    public static void Append(
        ref TextBuilder text, decimal value, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var buffer = new TextBuilder(stackalloc char[KeptDigits]);
        if (!value.Significand.IsZero)
            IntegerFormatter.AppendDigits(ref buffer, value.Significand.Lower128);
        var digits = new Digits { Text = buffer.Written, IsNegative = decimal.IsNegative(value) };
        digits.Point = digits.IsZero ? 0 : digits.Text.Length - value.Scale;

        // With no precision, the general format shows every place of the scale.
        var standard = new FormatSpecifier(format);
        if (standard.Symbol is 'G' or 'R' && standard.PrecisionOr(-1) < 0)
            NumberFormatter.AppendPlain(ref text, digits, value.Scale, NumberFormatInfo.GetInstance(provider));
        else
            NumberFormatter.Append(ref text, digits, format, NumberFormatInfo.GetInstance(provider));
    }

    public static ParseStatus TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out decimal value)
    {
        value = default;
        NumberParser.RequireStyle(style, isInteger: false);
        Span<char> buffer = stackalloc char[NumberParser.UsualLength];
        if (!NumberParser.TryParse(text, style, NumberFormatInfo.GetInstance(provider), buffer, out Digits digits))
            return ParseStatus.Malformed;

        return TryConvert(digits, out value) ? ParseStatus.Parsed : ParseStatus.Overflow;
    }

    public static decimal Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider) =>
        TryParse(text, style, provider, out decimal value) switch
    {
        ParseStatus.Parsed => value,
        ParseStatus.Malformed => throw Errors.BadNumber(text),
        _ => throw Errors.TooLargeFor("a decimal"),
    };

    private static bool TryConvert(Digits digits, out decimal value)
    {
        value = default;
        if (!digits.IsZero && digits.Point >= KeptDigits)
            return false;

        int count = Math.Min(Math.Max(digits.Text.Length, digits.Point), KeptDigits);
        Wide significand = default;
        for (int i = 0; i < count; i++)
            significand.MultiplyAdd(10, (uint)(digits[i] - '0'));

        bool inexact = count < digits.Text.Length && digits.Text.Slice(count).ContainsAnyExcept('0');
        return decimal.TryPack(
            significand, Math.Clamp(count - digits.Point, 0, 2 * KeptDigits), digits.IsNegative, inexact, out value);
    }
}
