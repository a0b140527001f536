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

        double magnitude = Nearest(ref buffer[0], digits.Text.Length, digits.Point, kind == FloatKind.Single);
        value = digits.IsNegative ? -magnitude : magnitude;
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
