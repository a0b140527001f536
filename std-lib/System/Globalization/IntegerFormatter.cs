using System.Numerics;

namespace System.Globalization;

/// <summary>Writes integers of every width.</summary>
internal static class IntegerFormatter
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static string ToString(long value, IFormatProvider provider = null)
    {
        if (value < 0 && NumberFormatInfo.GetInstance(provider).NegativeSign is not ['-'])
            return Formatting.ToString(value, null, provider);

        string text = string.Allocate(LengthOf(value));
        Write(value, ref text.FirstChar, text.Length);
        return text;
    }

    public static void Append(
        ref TextBuilder text, long value, IntegerKind kind, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        bool isNegative = value < 0 && kind < 0;
        ulong magnitude = (ulong)(isNegative ? -value : value);
        var standard = new FormatSpecifier(format);
        if (standard.Symbol is 'X' or 'B')
        {
            AppendBits(ref text, BitsOf(value, kind), standard.BitsPerDigit, standard.PrecisionOr(0), standard.IsUpper);
        }
        else if (standard.Symbol == 'D' || format.IsEmpty)
        {
            if (isNegative)
                text.Append(NumberFormatInfo.GetInstance(provider).NegativeSign);
            text.AppendDigits(magnitude, standard.PrecisionOr(0));
        }
        else
        {
            var digits = new TextBuilder(stackalloc char[20]);
            digits.AppendDigits(magnitude);
            NumberFormatter.AppendWhole(
                ref text, digits.Written, isNegative, format, NumberFormatInfo.GetInstance(provider));
        }
    }

    public static void Append(
        ref TextBuilder text, UInt128 bits, bool isNegative, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var standard = new FormatSpecifier(format);
        if (standard.Symbol is not ('X' or 'B'))
        {
            var digits = new TextBuilder(stackalloc char[40]);
            AppendDigits(ref digits, isNegative ? -bits : bits);
            NumberFormatter.AppendWhole(
                ref text, digits.Written, isNegative, format, NumberFormatInfo.GetInstance(provider));
            return;
        }

        int width = standard.PrecisionOr(0);
        if (bits.Upper != 0)
        {
            int lowerWidth = 64 / standard.BitsPerDigit;
            AppendBits(ref text, bits.Upper, standard.BitsPerDigit, width - lowerWidth, standard.IsUpper);
            width = lowerWidth;
        }

        AppendBits(ref text, bits.Lower, standard.BitsPerDigit, width, standard.IsUpper);
    }

    public static void AppendDigits(ref TextBuilder text, UInt128 value)
    {
        const ulong NineteenDigits = 10_000_000_000_000_000_000;
        if (value.Upper == 0)
        {
            text.AppendDigits(value.Lower);
            return;
        }

        UInt128 leading = value / NineteenDigits;
        AppendDigits(ref text, leading);
        text.AppendDigits(value.Lower - leading.Lower * NineteenDigits, 19);
    }

    public static void AppendBits(ref TextBuilder text, ulong value, int bitsPerDigit, int width, bool upper)
    {
        Span<char> digits = text.Extend(Math.Max(BitOperations.Log2(value) / bitsPerDigit + 1, width));
        for (int i = digits.Length - 1; i >= 0; i--, value >>= bitsPerDigit)
            digits[i] = Digit((int)value & ((1 << bitsPerDigit) - 1), upper);
    }

    /// <summary>The two's complement of a value in the width of its type.</summary>
    public static ulong BitsOf(long value, IntegerKind kind) =>
        (ulong)value & (ulong.MaxValue >> (64 - Math.Abs((int)kind)));

    public static char Digit(int value, bool upper) => (char)(value + (value < 10 ? '0' : (upper ? 'A' : 'a') - 10));

    // Nearly every program prints an integer, so these two are natives, which need no compiling.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int LengthOf(long value);

    /// <summary>Fills at least <see cref="LengthOf"/> characters, with zeros in front.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Write(long value, ref char destination, int length);
}
