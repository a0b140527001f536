namespace System.Globalization;

/// <summary>Reads and writes decimals.</summary>
internal static class DecimalText
{
    // One digit more than a decimal holds decides the rounding; the rest only break a tie.
    private const int KeptDigits = 30;

    public static string ToString(decimal value, string format, IFormatProvider provider)
    {
        Span<char> buffer = stackalloc char[KeptDigits];
        int start = buffer.Length;
        for (Wide rest = value.Significand; !rest.IsZero;)
            buffer[--start] = (char)('0' + rest.DivideBy(10));

        var digits = new Digits { Text = buffer.Slice(start), IsNegative = decimal.IsNegative(value) };
        digits.Point = digits.IsZero ? 0 : digits.Text.Length - value.Scale;

        // With no precision, the general format shows every place of the scale.
        var standard = new StandardFormat(format);
        if (standard.Symbol == 'R' || (standard.Symbol == 'G' && standard.PrecisionOr(-1) < 0))
            format = "F" + value.Scale.ToString();

        return NumberFormatter.Format(digits, format, NumberFormatInfo.GetInstance(provider), int.MaxValue);
    }

    public static bool TryFormat(
        decimal value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TextBuilder.TryCopy(ToString(value, format.ToString(), provider), destination, out written);

    public static bool TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out decimal value)
    {
        value = default;
        return NumberParser.TryParse(text, style, provider, new char[text.Length], out Digits digits)
            && TryConvert(digits, out value);
    }

    public static Exception Failure(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider) =>
        NumberParser.TryParse(text, style, provider, new char[text.Length], out _)
            ? Errors.TooLargeFor("a decimal")
            : Errors.BadNumber(text);

    /// <summary>Converts a floating-point number through the digits that its type is sure of.</summary>
    public static decimal FromFloat(double value, int precision)
    {
        if (!double.IsFinite(value))
            throw Errors.TooLargeFor("a decimal");

        Span<char> buffer = stackalloc char[KeptDigits];
        int count = FloatFormatter.SignificantDigits(
            Math.Abs(value), precision, ref buffer[0], buffer.Length, out int point);
        var digits = new Digits { Text = buffer.Slice(0, count), Point = point, IsNegative = value < 0 };
        if (!TryConvert(digits, out decimal result))
            throw Errors.TooLargeFor("a decimal");

        return result == 0 ? 0 : result;
    }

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
