using System.Numerics;

namespace System;

/// <summary>A number of 96 bits scaled by a power of ten, which keeps decimal fractions exact.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly partial struct Decimal
    : IComparable, IComparable<decimal>, IEquatable<decimal>, ISpanFormattable, IBuiltinNumber<decimal>,
    IBuiltinSigned<decimal>, IFloatingPoint<decimal>, IMinMaxValue<decimal>, IPrimitive
{
    public const decimal Zero = 0;
    public const decimal One = 1;
    public const decimal MinusOne = -1;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;
    private const int MaxScale = 28;

    // The sign is the top bit, and the scale is bits 16 to 23.
    private readonly int _flags;
    private readonly uint _high;
    private readonly ulong _low;

    public Decimal(int value) : this((long)value)
    {
    }

    public Decimal(uint value) : this((ulong)value)
    {
    }

    public Decimal(long value)
    {
        _flags = value < 0 ? int.MinValue : 0;
        _low = (ulong)(value < 0 ? -value : value);
    }

    public Decimal(ulong value)
    {
        _low = value;
    }

    public Decimal(float value)
    {
        this = DecimalText.FromFloat(value, 7);
    }

    public Decimal(double value)
    {
        this = DecimalText.FromFloat(value, 15);
    }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this(new Wide((ulong)(uint)mid << 32 | (uint)lo, (uint)hi), scale, isNegative)
    {
        Require.InRange(scale, 0, MaxScale, nameof(scale));
    }

    public Decimal(int[] bits)
    {
        if (Require.Elements(bits, nameof(bits)).Length != 4)
            Throw.Argument("A decimal has four parts.", nameof(bits));

        this = new decimal(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> 16));
    }

    private Decimal(Wide significand, int scale, bool isNegative)
    {
        _flags = scale << 16 | (isNegative ? int.MinValue : 0);
        _high = (uint)significand.Middle;
        _low = significand.Low;
    }

    public byte Scale => (byte)(_flags >> 16);

    internal Wide Significand => new(_low, _high);

    public static int[] GetBits(decimal d) => new[] { (int)d._low, (int)(d._low >> 32), (int)d._high, d._flags };

    public TypeCode GetTypeCode() => TypeCode.Decimal;

    public static bool IsNegative(decimal value) => value._flags < 0;

    public static bool IsPositive(decimal value) => !IsNegative(value);

    public static bool IsInteger(decimal value) => value == Truncate(value);

    public static int Sign(decimal d) => d.Significand.IsZero ? 0 : IsNegative(d) ? -1 : 1;

    public static decimal Abs(decimal value) => new(value.Significand, value.Scale, false);

    public static decimal Negate(decimal d) => new(d.Significand, d.Scale, !IsNegative(d));

    public static decimal Max(decimal x, decimal y) => Math.Max(x, y);

    public static decimal Min(decimal x, decimal y) => Math.Min(x, y);

    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);

    public static int Compare(decimal d1, decimal d2)
    {
        int sign = Sign(d1);
        if (sign != Sign(d2))
            return sign.CompareTo(Sign(d2));

        Align(d1, d2, out Wide left, out Wide right);
        return sign * left.CompareTo(right);
    }

    public int CompareTo(decimal value) => Compare(this, value);

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<decimal>(value));

    public static bool Equals(decimal d1, decimal d2) => d1 == d2;

    public bool Equals(decimal value) => this == value;

    public override bool Equals(object value) => value is decimal other && this == other;

    public override int GetHashCode()
    {
        Wide significand = Significand;
        int scale = DropZeros(ref significand, Scale);
        return HashCode.Combine(significand.Low, scale, Sign(this));
    }

    public static decimal Add(decimal d1, decimal d2)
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

    public static decimal Subtract(decimal d1, decimal d2) => Add(d1, Negate(d2));

    public static decimal Multiply(decimal d1, decimal d2)
    {
        Wide product = Wide.Product(d1.Significand, d2.Significand);
        int scale = d1.Scale + d2.Scale;

        // A zero keeps its scale, which shows when it is printed, in just the cases that it does on .NET.
        bool isShort = (d1._high | d2._high | (d1._low | d2._low) >> 32) == 0;
        if (isShort ? scale > MaxScale + 19 : product.IsZero)
            return Zero;

        return Pack(product, scale, IsNegative(d1) != IsNegative(d2), false);
    }

    public static decimal Divide(decimal d1, decimal d2)
    {
        Wide divisor = d2.Significand;
        if (divisor.IsZero)
            throw new DivideByZeroException();

        Wide remainder = d1.Significand;
        Wide quotient = remainder.TakeQuotient(divisor);
        int scale = d1.Scale - d2.Scale;
        bool isExact = remainder.IsZero;

        // Long division, nine digits at a time, runs past what fits, and the excess decides the rounding.
        while (scale < 0 || (!remainder.IsZero && scale <= MaxScale && quotient.Fits96Bits))
        {
            uint power = scale < 0 ? 10u : 1_000_000_000;
            scale += scale < 0 ? 1 : 9;
            remainder.MultiplyAdd(power, 0);
            quotient.MultiplyAdd(power, remainder.TakeQuotient(divisor).Low);
        }

        decimal result = Pack(quotient, scale, IsNegative(d1) != IsNegative(d2), !remainder.IsZero);
        if (isExact)
            return result;

        quotient = result.Significand;
        scale = DropZeros(ref quotient, result.Scale);
        return new decimal(quotient, scale, IsNegative(result));
    }

    public static decimal Remainder(decimal d1, decimal d2)
    {
        int scale = Align(d1, d2, out Wide left, out Wide right);
        if (right.IsZero)
            throw new DivideByZeroException();
        if (left.CompareTo(right) < 0)
            return d1;

        left.TakeQuotient(right);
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
        if (d.Scale <= decimals)
            return d;

        Wide significand = d.Significand;
        uint digit = 0;
        bool inexact = false;
        for (int scale = d.Scale; scale > decimals; scale--)
        {
            inexact |= digit != 0;
            digit = significand.DivideBy(10);
        }

        bool up = mode switch
        {
            MidpointRounding.ToEven => RoundsUpToEven(significand, digit, inexact),
            MidpointRounding.AwayFromZero => digit >= 5,
            MidpointRounding.ToZero => false,
            MidpointRounding.ToNegativeInfinity => (inexact || digit != 0) && IsNegative(d),
            MidpointRounding.ToPositiveInfinity => (inexact || digit != 0) && !IsNegative(d),
            _ => throw Errors.UnknownOption(nameof(mode)),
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
            uint digit = 0;
            for (; !significand.Fits96Bits || scale > MaxScale; scale--)
            {
                inexact |= digit != 0;
                digit = significand.DivideBy(10);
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

    private static int DropZeros(ref Wide significand, int scale)
    {
        for (Wide shorter = significand; scale > 0 && shorter.DivideBy(10) == 0; scale--)
            significand = shorter;

        return scale;
    }

    public static decimal CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<decimal, TOther>(value, Excess.Throws);

    public static decimal CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<decimal, TOther>(value, Excess.Saturates);

    public static decimal CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<decimal, TOther>(value, Excess.Wraps);

    static decimal IMinMaxValue<decimal>.MinValue => MinValue;

    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;

    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;

    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;

    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;

    static decimal IBuiltinNumber<decimal>.From(long value) => value;

    static bool IBuiltinNumber<decimal>.TryFrom<TOther>(TOther value, Excess excess, out decimal result) =>
        Conversion.TryDecimal(value, excess, out result);
}
