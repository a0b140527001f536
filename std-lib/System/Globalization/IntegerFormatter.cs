using System.Numerics;

namespace System.Globalization;

/// <summary>Writes integers of every width.</summary>
internal static class IntegerFormatter
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string ToString(long value)
    {
        string text = string.Allocate(LengthOf(value));
        Write(value, ref text.FirstChar, text.Length);
        return text;
    }

    public static string ToUnsignedString(ulong value) =>
        (long)value >= 0 ? ToString((long)value) : ToString((long)(value / 10)) + ToString((long)(value % 10));

    public static string ToString(long value, IntegerKind kind, string format, IFormatProvider provider)
    {
        bool negative = value < 0 && kind < 0;
        if (format == null && value >= 0)
            return ToString(value);

        var standard = new StandardFormat(format);
        if (standard.Symbol is 'X' or 'B')
            return InPowerOfTwo(BitsOf(value, kind), standard.Symbol == 'X' ? 4 : 1, standard.IsUpper)
                .PadLeft(standard.PrecisionOr(0), '0');

        string magnitude = ToUnsignedString((ulong)(negative ? -value : value));
        NumberFormatInfo info = NumberFormatInfo.GetInstance(provider);
        if (standard.Symbol == 'D')
            return (negative ? info.NegativeSign : null) + magnitude.PadLeft(standard.PrecisionOr(0), '0');

        // The string is new and goes no further, so rounding may overwrite it.
        var digits = new Digits
        {
            Text = value == 0 ? default : magnitude.Units,
            Point = value == 0 ? 0 : magnitude.Length,
            IsNegative = negative
        };
        return NumberFormatter.Format(digits, format, info, int.MaxValue);
    }

    public static bool TryFormat(
        long value,
        IntegerKind kind,
        Span<char> destination,
        out int written,
        ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TextBuilder.TryCopy(
            ToString(value, kind, format.IsEmpty ? null : format.ToString(), provider), destination, out written);

    /// <summary>The two's complement of a value in the width of its type.</summary>
    public static ulong BitsOf(long value, IntegerKind kind) =>
        (ulong)value & (ulong.MaxValue >> (64 - Math.Abs((int)kind)));

    public static string InPowerOfTwo(ulong value, int bitsPerDigit, bool upper)
    {
        string text = string.Allocate(BitOperations.Log2(value) / bitsPerDigit + 1);
        for (int i = text.Length - 1; i >= 0; i--, value >>= bitsPerDigit)
            text.Units[i] = Digit((int)value & ((1 << bitsPerDigit) - 1), upper);

        return text;
    }

    public static char Digit(int value, bool upper) => (char)(value + (value < 10 ? '0' : (upper ? 'A' : 'a') - 10));

    // Nearly every program prints an integer, so these two are natives, which need no compiling.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int LengthOf(long value);

    /// <summary>Fills exactly <see cref="LengthOf"/> characters.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Write(long value, ref char destination, int length);
}
