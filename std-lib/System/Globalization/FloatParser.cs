namespace System.Globalization;

/// <summary>Reads floating-point numbers, rounded exactly.</summary>
internal static class FloatParser
{
    public const NumberStyles DefaultStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    public static bool TryParse(
        ReadOnlySpan<char> text, FloatKind kind, NumberStyles style, IFormatProvider provider, out double value)
    {
        NumberParser.RequireStyle(style, isInteger: false);
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        Span<char> buffer = stackalloc char[NumberParser.UsualLength];
        if (!NumberParser.TryParse(text, style, info, buffer, out Digits digits))
            return TryParseSymbol(text.Trim(), info, out value);

        double magnitude = kind == FloatKind.Double && TryScaleExactly(digits, out double exact)
            ? exact
            : Nearest(ref digits.Text._reference, digits.Text.Length, digits.Point, kind == FloatKind.Single);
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

        value = exponent < 0 ? significand / PowersOfTen.Real[-exponent] : significand * PowersOfTen.Real[exponent];
        return true;
    }

    private static bool TryParseSymbol(ReadOnlySpan<char> text, NumberFormatInfo info, out double value)
    {
        if (Is(text, "", info.PositiveInfinitySymbol) || Is(text, info.PositiveSign, info.PositiveInfinitySymbol))
            value = double.PositiveInfinity;
        else if (Is(text, "", info.NegativeInfinitySymbol))
            value = double.NegativeInfinity;
        else if (Is(text, "", info.NaNSymbol) || Is(text, info.PositiveSign, info.NaNSymbol))
            value = double.NaN;
        else
            value = Is(text, info.NegativeSign, info.NaNSymbol) ? double.NaN : 0;
        return value != 0;
    }

    private static bool Is(ReadOnlySpan<char> text, string sign, string symbol) =>
        text.Length == sign.Length + symbol.Length && Ordinal.CompareIgnoringCase(text, sign + symbol) == 0;

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern double Nearest(ref char digits, int count, int point, bool isSingle);
}
