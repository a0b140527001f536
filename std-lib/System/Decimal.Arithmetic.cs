using System.Numerics;

namespace System;

/// <summary>The arithmetic of decimals. Amounts of up to 63 bits, as most are, take a short way.</summary>
public readonly partial struct Decimal
{
    public static decimal Add(decimal d1, decimal d2)
    {
        int scale = Math.Max(d1.Scale, d2.Scale);
        if (!d1.TryShorten(scale, out long left) || !d2.TryShorten(scale, out long right))
            return AddWide(d1, d2);

        long sum = left + right;
        return new decimal(new Wide((ulong)(sum < 0 ? -sum : sum), 0), scale, sum == 0 ? IsNegative(d1) : sum < 0);
    }

    public static decimal Subtract(decimal d1, decimal d2) => Add(d1, Negate(d2));

    public static decimal Multiply(decimal d1, decimal d2)
    {
        int scale = d1.Scale + d2.Scale;
        bool isNegative = IsNegative(d1) != IsNegative(d2);
        bool isShort = (d1._high | d2._high | (d1._low | d2._low) >> 32) == 0;
        if (isShort && scale <= MaxScale)
            return new decimal(new Wide(d1._low * d2._low, 0), scale, isNegative);

        // A zero keeps its scale, which shows when it is printed, in just the cases that it does on .NET.
        Wide product = Wide.Product(d1.Significand, d2.Significand);
        return (isShort ? scale > MaxScale + 19 : product.IsZero) ? Zero : Pack(product, scale, isNegative, false);
    }

    public static decimal Divide(decimal d1, decimal d2)
    {
        UInt128 divisor = d2.Significand.Lower128;
        (UInt128 quotient, UInt128 remainder) = UInt128.DivRem(d1.Significand.Lower128, divisor);
        int scale = d1.Scale - d2.Scale;
        bool isExact = remainder == 0;

        // Long division, in the longest steps that 128 bits allow, runs one digit past what fits, which decides the
        // rounding.
        int longestStep = Wide.DigitsIn((int)UInt128.LeadingZeroCount(divisor).Lower);
        while ((scale < 0 || (remainder != 0 && scale <= MaxScale)) && quotient.Upper >> 32 == 0)
        {
            int room = Wide.DigitsIn((int)UInt128.LeadingZeroCount(quotient | 1).Lower - 28);
            int step = Math.Min(Math.Min(longestStep, room), remainder == 0 ? -scale : MaxScale + 1 - scale);
            ulong power = PowersOfTen.Whole[step];
            (UInt128 digits, remainder) = UInt128.DivRem(remainder * power, divisor);
            quotient = quotient * power + digits;
            scale += step;
        }

        decimal result =
            Pack(new Wide(quotient.Lower, quotient.Upper), scale, IsNegative(d1) != IsNegative(d2), remainder != 0);
        return isExact ? result : WithoutZeros(result);
    }

    public static decimal Remainder(decimal d1, decimal d2)
    {
        int scale = Align(d1, d2, out Wide left, out Wide right);
        if (right.IsZero)
            throw new DivideByZeroException();
        if (left.CompareTo(right) < 0)
            return d1;

        left.ReduceModulo(right);
        return Pack(left, scale, IsNegative(d1), false);
    }

    public static decimal Floor(decimal d) => Round(d, MidpointRounding.ToNegativeInfinity);

    public static decimal Ceiling(decimal d) => Round(d, MidpointRounding.ToPositiveInfinity);

    public static decimal Truncate(decimal d) => Round(d, MidpointRounding.ToZero);

    public static decimal Round(decimal d) => Round(d, 0);

    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);

    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        Require.InRange(decimals, 0, MaxScale, nameof(decimals));
        if (mode > MidpointRounding.ToPositiveInfinity || mode < 0)
            throw Errors.UnknownOption(nameof(mode));
        if (d.Scale <= decimals)
            return d;

        Wide significand = d.Significand;
        bool inexact = false;
        uint digit = significand.DropDigits(d.Scale - decimals, ref inexact);
        bool up = mode switch
        {
            MidpointRounding.ToEven => RoundsUpToEven(significand, digit, inexact),
            MidpointRounding.AwayFromZero => digit >= 5,
            MidpointRounding.ToZero => false,
            MidpointRounding.ToNegativeInfinity => (inexact || digit != 0) && IsNegative(d),
            _ => (inexact || digit != 0) && !IsNegative(d),
        };
        significand.MultiplyAdd(1, up ? 1u : 0u);
        return new decimal(significand, decimals, IsNegative(d));
    }

    /// <summary>
    /// Rounds a result to what a decimal holds. It is inexact if digits beyond the significand were lost.
    /// </summary>
    internal static bool TryPack(Wide significand, int scale, bool isNegative, bool inexact, out decimal value)
    {
        while (!significand.Fits96Bits || scale > MaxScale)
        {
            int count = Math.Max(Math.Max(scale - MaxScale, Wide.DigitsIn(significand.BitLength - 97) + 1), 1);
            uint digit = significand.DropDigits(count, ref inexact);
            for (scale -= count; !significand.Fits96Bits; scale--)
            {
                inexact |= digit != 0;
                digit = significand.DropDigits(1, ref inexact);
            }

            significand.MultiplyAdd(1, RoundsUpToEven(significand, digit, inexact) ? 1u : 0u);
        }

        value = scale < 0 ? default : new decimal(significand, scale, isNegative);
        return scale >= 0;
    }

    private static decimal Pack(Wide significand, int scale, bool isNegative, bool inexact) =>
        TryPack(significand, scale, isNegative, inexact, out decimal value)
            ? value
            : throw Errors.TooLargeFor("a decimal");

    /// <summary>Converts a floating-point number through the digits that its type is sure of.</summary>
    private static decimal FromFloat(double value, int precision)
    {
        double magnitude = Math.Abs(value);
        if (!(magnitude < 1e29))
            throw Errors.TooLargeFor("a decimal");
        if (magnitude < 5e-29)
            return Zero;

        int scale = Math.Min(precision - 1 - (int)Math.Floor(Math.Log10(magnitude)), MaxScale);
        double power = PowersOfTen.Real[Math.Abs(scale)];
        var digits = (ulong)Math.Round(scale < 0 ? magnitude / power : magnitude * power);
        for (int kept = precision; kept > 1 && scale > 0 && digits % 10 == 0; kept--, scale--)
            digits /= 10;

        var significand = new Wide(digits, 0);
        significand.MultiplyByPowerOfTen(-scale);
        return digits == 0 ? Zero : Pack(significand, Math.Max(scale, 0), value < 0, false);
    }

    private static bool RoundsUpToEven(Wide kept, uint digit, bool inexact) =>
        digit > 5 || (digit == 5 && (inexact || (kept.Low & 1) != 0));

    /// <summary>Brings two significands to one scale, and returns it.</summary>
    private static int Align(decimal d1, decimal d2, out Wide left, out Wide right)
    {
        left = d1.Significand;
        right = d2.Significand;
        left.MultiplyByPowerOfTen(d2.Scale - d1.Scale);
        right.MultiplyByPowerOfTen(d1.Scale - d2.Scale);
        return Math.Max(d1.Scale, d2.Scale);
    }

    private static decimal WithoutZeros(decimal value)
    {
        Wide significand = value.Significand;
        int scale = value.Scale;
        for (int count = 16; count > 0; count /= 2)
        {
            // A multiple of a power of ten is a multiple of the same power of two.
            if (count > scale || BitOperations.TrailingZeroCount(significand.Low) < count)
                continue;

            Wide shorter = significand;
            if (shorter.DivideBy(PowersOfTen.Whole[count]) == 0)
                (significand, scale) = (shorter, scale - count);
        }

        return new decimal(significand, scale, IsNegative(value));
    }

    /// <summary>The significand at a scale, with its sign, if two such can be added in a <c>long</c>.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool TryShorten(int scale, out long value)
    {
        ulong magnitude = _low;
        ulong excess = _high;
        if (scale != Scale)
        {
            ulong power = scale - Scale < 19 ? PowersOfTen.Whole[scale - Scale] : ulong.MaxValue;
            excess |= Math.BigMul(_low, power, out magnitude);
        }

        value = _flags < 0 ? -(long)magnitude : (long)magnitude;
        return (excess | magnitude >> 62) == 0;
    }

    private static decimal AddWide(decimal d1, decimal d2)
    {
        int scale = Align(d1, d2, out Wide left, out Wide right);
        if (IsNegative(d1) == IsNegative(d2))
        {
            left.Add(right);
            return Pack(left, scale, IsNegative(d1), false);
        }

        if (left.CompareTo(right) >= 0)
        {
            left.Subtract(right);
            return Pack(left, scale, IsNegative(d1), false);
        }

        right.Subtract(left);
        return Pack(right, scale, IsNegative(d2), false);
    }
}
