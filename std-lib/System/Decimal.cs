using System.Numerics;

namespace System;

/// <summary>A number of 96 bits scaled by a power of ten, which keeps decimal fractions exact.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly partial struct Decimal
    : IComparable, IComparable<decimal>, IEquatable<decimal>, IWritable, IBuiltinFraction<decimal>, IPrimitive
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
        this = FromFloat(value, 7);
    }

    public Decimal(double value)
    {
        this = FromFloat(value, 15);
    }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this(new Wide((ulong)(uint)mid << 32 | (uint)lo, (uint)hi), scale, isNegative)
    {
        Require.InRange(scale, 0, MaxScale, nameof(scale));
    }

    public Decimal(int[] bits) : this(Require.Elements(bits, nameof(bits)))
    {
    }

    public Decimal(ReadOnlySpan<int> bits)
    {
        if (bits.Length != 4 || (bits[3] & 0x7F00FFFF) != 0 || (byte)(bits[3] >> 16) > MaxScale)
            Throw.Argument("These are not the four parts of a decimal.", nameof(bits));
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

    public static int GetBits(decimal d, Span<int> destination) =>
        Formatting.RequireRoom(TryGetBits(d, destination, out int written), written);

    public static bool TryGetBits(decimal d, Span<int> destination, out int valuesWritten)
    {
        valuesWritten = GetBits(d).AsSpan().TryCopyTo(destination) ? 4 : 0;
        return valuesWritten > 0;
    }

    public static decimal FromOACurrency(long cy) => cy / 10_000m;

    public static long ToOACurrency(decimal value) => (long)Round(value * 10_000);

    public TypeCode GetTypeCode() => TypeCode.Decimal;

    public static bool IsNegative(decimal value) => value._flags < 0;

    public static bool IsPositive(decimal value) => !IsNegative(value);

    public static bool IsInteger(decimal value) => value == Truncate(value);

    public static bool IsEvenInteger(decimal value) => value % 2 == 0;

    public static bool IsOddInteger(decimal value) => Abs(value % 2) == 1;

    public static bool IsCanonical(decimal value) => WithoutZeros(value).Scale == value.Scale;

    public static decimal CopySign(decimal value, decimal sign) =>
        new(value.Significand, value.Scale, IsNegative(sign));

    public static decimal MaxMagnitude(decimal x, decimal y) =>
        Abs(x) > Abs(y) || (Abs(x) == Abs(y) && !IsNegative(x)) ? x : y;

    public static decimal MinMagnitude(decimal x, decimal y) =>
        Abs(x) < Abs(y) || (Abs(x) == Abs(y) && IsNegative(x)) ? x : y;

    public static int Sign(decimal d) => d.Significand.IsZero ? 0 : IsNegative(d) ? -1 : 1;

    public static decimal Abs(decimal value) => new(value.Significand, value.Scale, false);

    public static decimal Negate(decimal d) => new(d.Significand, d.Scale, !IsNegative(d));

    public static decimal Max(decimal x, decimal y) => Math.Max(x, y);

    public static decimal Min(decimal x, decimal y) => Math.Min(x, y);

    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);

    public static int Compare(decimal d1, decimal d2)
    {
        if (d1._flags == d2._flags && d1._high == d2._high)
            return IsNegative(d1) ? d2._low.CompareTo(d1._low) : d1._low.CompareTo(d2._low);

        int sign = Sign(d1);
        if (sign != Sign(d2))
            return sign.CompareTo(Sign(d2));

        Align(d1, d2, out Wide left, out Wide right);
        return sign * left.CompareTo(right);
    }

    public int CompareTo(decimal value) => Compare(this, value);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<decimal>(value));

    public static bool Equals(decimal d1, decimal d2) => d1 == d2;

    public bool Equals(decimal value) => this == value;

    public override bool Equals([NotNullWhen(true)] object? value) => value is decimal other && this == other;

    public override int GetHashCode()
    {
        decimal shortest = Sign(this) == 0 ? default : WithoutZeros(this);
        return shortest._flags ^ (int)shortest._high ^ shortest._low.GetHashCode();
    }

    public static TInteger ConvertToInteger<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static TInteger ConvertToIntegerNative<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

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

    int IBuiltinFraction<decimal>.Exponent => 95 - Scale;

    UInt128 IBuiltinFraction<decimal>.Significand => Significand.Lower128;

    int IFloatingPoint<decimal>.GetSignificandBitLength() => 96;

    static decimal IBuiltinNumber<decimal>.From(long value) => value;

    static bool IBuiltinNumber<decimal>.TryFrom<TOther>(TOther value, Excess excess, out decimal result) =>
        Conversion.TryDecimal(value, excess, out result);
}
