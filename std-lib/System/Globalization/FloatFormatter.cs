namespace System.Globalization;

/// <summary>Writes floating-point numbers, rounded exactly.</summary>
internal static class FloatFormatter
{
    private const int SmallBuffer = 40;

    // No double has more significant digits than this.
    private const int LargeBuffer = 800;

    public static void Append(
        ref TextBuilder text, double value, FloatKind kind, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (!double.IsFinite(value))
        {
            text.Append(
                value > 0 ? info.PositiveInfinitySymbol : value < 0 ? info.NegativeInfinitySymbol : info.NaNSymbol);
            return;
        }

        var standard = new FormatSpecifier(format);
        bool isFixed = standard.Symbol is 'F' or 'N' or 'C' or 'P';
        int precision = Precision(standard, kind, info);
        double magnitude = Math.Abs(value);
        Span<char> buffer = stackalloc char[SmallBuffer];
        if (precision > 20 || (isFixed && magnitude > 1e18))
            buffer = new char[LargeBuffer];
        if (!isFixed && precision == 0 && kind == FloatKind.Half)
            magnitude = ShortestOfHalf(magnitude);

        int count = isFixed
            ? FixedDigits(magnitude, precision, ref buffer[0], buffer.Length, out int point)
            : precision > 0
                ? SignificantDigits(magnitude, precision, ref buffer[0], buffer.Length, out point)
                : ShortestDigits(magnitude, kind == FloatKind.Single, ref buffer[0], buffer.Length, out point);
        var digits = new Digits { Text = buffer.Slice(0, count), Point = point, HasSignedZero = true };
        digits.IsNegative = double.IsNegative(value);
        NumberFormatter.Append(ref text, digits, standard.Symbol == 'R' ? format.Slice(0, 1) : format, info, (int)kind);
    }

    /// <summary>
    /// The digits that a format needs: after the point if it fixes that, and zero for the fewest possible.
    /// </summary>
    private static int Precision(FormatSpecifier format, FloatKind kind, NumberFormatInfo info) => format.Symbol switch
    {
        FormatSpecifier.Custom => kind == FloatKind.Double ? 15 : kind == FloatKind.Single ? 7 : 5,
        'G' => format.PrecisionOr(0),
        'R' => 0,
        'E' => format.Decimals(info) + 1,
        'P' => format.Decimals(info) + 2,
        _ => format.Decimals(info),
    };

    /// <summary>The number of fewest digits that rounds to the same half-precision value.</summary>
    private static double ShortestOfHalf(double magnitude)
    {
        for (int decimals = 0; ; decimals++)
        {
            double nearest = Round(magnitude, decimals);
            if ((double)(Half)nearest == magnitude)
                return nearest;

            // The gap below a power of two is the narrower, so a tie may fit only upwards.
            double above = Round(Math.BitIncrement(magnitude), decimals);
            if ((double)(Half)above == magnitude)
                return above;
        }

        static double Round(double value, int decimals) => double.Parse(value.ToString("E" + decimals));
    }

    // Each writes the fields of Digits, without trailing zeros, and returns the number of digits.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int SignificantDigits(double value, int count, ref char buffer, int capacity, out int point);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int FixedDigits(double value, int decimals, ref char buffer, int capacity, out int point);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int ShortestDigits(double value, bool isSingle, ref char buffer, int capacity, out int point);
}
