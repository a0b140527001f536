namespace System.Globalization;

/// <summary>Reads floating-point numbers, rounded exactly.</summary>
internal static class FloatParser
{
    public static bool TryParse(
        ReadOnlySpan<char> text, FloatKind kind, NumberStyles style, IFormatProvider provider, out double value)
    {
        Span<char> buffer = stackalloc char[32];
        if (text.Length > buffer.Length)
            buffer = new char[text.Length];
        if (!NumberParser.TryParse(text, style, provider, buffer, out Digits digits))
            return TryParseSymbol(text.Trim(), NumberFormatInfo.GetInstance(provider), out value);

        double magnitude = kind == FloatKind.Double && TryScaleExactly(digits, out double exact)
            ? exact
            : Nearest(ref buffer[0], digits.Text.Length, digits.Point, kind == FloatKind.Single);
        value = digits.IsNegative ? -magnitude : magnitude;
        return true;
    }

    /// <summary>
    /// When the digits and the power of ten are both exact as doubles, one operation rounds correctly (Clinger, 1990).
    /// </summary>
    private static bool TryScaleExactly(Digits digits, out double value)
    {
        int exponent = digits.Point - digits.Text.Length;
        value = 0;
        if (digits.Text.Length > 15 || Math.Abs(exponent) > 22)
            return false;

        long significand = 0;
        foreach (char digit in digits.Text)
            significand = significand * 10 + (digit - '0');

        value = exponent < 0 ? significand / Math.PowerOfTen(-exponent) : significand * Math.PowerOfTen(exponent);
        return true;
    }

    private static bool TryParseSymbol(ReadOnlySpan<char> text, NumberFormatInfo info, out double value)
    {
        if (Is(text, info.PositiveInfinitySymbol) || Is(text, info.PositiveSign + info.PositiveInfinitySymbol))
            value = double.PositiveInfinity;
        else if (Is(text, info.NegativeInfinitySymbol))
            value = double.NegativeInfinity;
        else
            value = Is(text.TrimStart("+-"), info.NaNSymbol) ? double.NaN : 0;

        return value != 0;
    }

    private static bool Is(ReadOnlySpan<char> text, string symbol) => Ordinal.CompareIgnoringCase(text, symbol) == 0;

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern double Nearest(ref char digits, int count, int point, bool isSingle);
}
