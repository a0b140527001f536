namespace System.Globalization;

/// <summary>Writes floating-point numbers, rounded exactly.</summary>
internal static class FloatFormatter
{
    private const int SmallBuffer = 40;

    // No double has more significant digits than this.
    private const int LargeBuffer = 800;

    public static string ToString(double value, FloatKind kind, string format, IFormatProvider provider)
    {
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (!double.IsFinite(value))
            return value > 0 ? info.PositiveInfinitySymbol : value < 0 ? info.NegativeInfinitySymbol : info.NaNSymbol;

        var standard = new StandardFormat(format);
        bool isFixed = standard.Symbol is 'F' or 'N' or 'C' or 'P';
        int precision = standard.Symbol switch
        {
            StandardFormat.Custom => kind == FloatKind.Single ? 7 : 15,
            'G' => standard.PrecisionOr(0),
            'R' => 0,
            'E' => standard.Decimals(info) + 1,
            'P' => standard.Decimals(info) + 2,
            _ => standard.Decimals(info),
        };
        double magnitude = Math.Abs(value);
        Span<char> buffer = stackalloc char[SmallBuffer];
        if (precision > 20 || (isFixed && magnitude > 1e18))
            buffer = new char[LargeBuffer];

        int count;
        int point;
        if (isFixed)
            count = FixedDigits(magnitude, precision, ref buffer[0], buffer.Length, out point);
        else if (precision > 0)
            count = SignificantDigits(magnitude, precision, ref buffer[0], buffer.Length, out point);
        else
            count = ShortestDigits(magnitude, kind == FloatKind.Single, ref buffer[0], buffer.Length, out point);

        var digits = new Digits
        {
            Text = buffer.Slice(0, count),
            Point = point,
            IsNegative = double.IsNegative(value),
            HasSignedZero = true
        };
        return NumberFormatter.Format(digits, format, info, (int)kind);
    }

    public static bool TryFormat(
        double value,
        FloatKind kind,
        Span<char> destination,
        out int written,
        ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TextBuilder.TryCopy(ToString(value, kind, format.ToString(), provider), destination, out written);

    // Each writes the fields of Digits, without trailing zeros, and returns the number of digits.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int SignificantDigits(double value, int count, ref char buffer, int capacity, out int point);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int FixedDigits(double value, int decimals, ref char buffer, int capacity, out int point);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int ShortestDigits(double value, bool isSingle, ref char buffer, int capacity, out int point);
}
