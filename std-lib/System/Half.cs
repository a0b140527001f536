using System.Numerics;

namespace System;

/// <summary>A 16-bit IEEE 754 floating-point number. Arithmetic is done in wider types and rounded back.</summary>
public readonly partial struct Half : IComparable, IComparable<Half>, IEquatable<Half>, IWritable, IPrimitiveFloat<Half>
{
    private const int FractionBits = 10;
    private const int SignBit = 0x8000;
    private const int InfinityBits = 0x7C00;
    private const int SmallestExponent = -14;

    private readonly ushort _bits;

    private Half(int bits)
    {
        _bits = (ushort)bits;
    }

    public static Half Zero => default;

    public static Half One => (Half)1.0;

    public static Half Epsilon => new(1);

    public static Half MaxValue => new(InfinityBits - 1);

    public static Half MinValue => -MaxValue;

    public static Half PositiveInfinity => new(InfinityBits);

    public static Half NegativeInfinity => -PositiveInfinity;

    public static Half NaN => new(0xFE00);

    public static Half NegativeZero => -Zero;

    public static Half NegativeOne => -One;

    public static Half MultiplicativeIdentity => One;

    public static Half E => (Half)double.E;

    public static Half Pi => (Half)double.Pi;

    public static Half Tau => (Half)double.Tau;

    public static bool IsNaN(Half value) => double.IsNaN((double)value);

    public static bool IsInfinity(Half value) => double.IsInfinity((double)value);

    public static bool IsFinite(Half value) => double.IsFinite((double)value);

    public static bool IsNegative(Half value) => double.IsNegative((double)value);

    public static bool IsPositive(Half value) => double.IsPositive((double)value);

    public static bool IsNegativeInfinity(Half value) => double.IsNegativeInfinity((double)value);

    public static bool IsPositiveInfinity(Half value) => double.IsPositiveInfinity((double)value);

    public static bool IsInteger(Half value) => double.IsInteger((double)value);

    public static bool IsEvenInteger(Half value) => double.IsEvenInteger((double)value);

    public static bool IsOddInteger(Half value) => double.IsOddInteger((double)value);

    public static bool IsRealNumber(Half value) => double.IsRealNumber((double)value);

    public static bool IsPow2(Half value) => double.IsPow2((double)value);

    public static bool IsNormal(Half value) => IsFinite(value) && (value._bits & InfinityBits) != 0;

    public static bool IsSubnormal(Half value) => value != Zero && (value._bits & InfinityBits) == 0;

    public static Half BitIncrement(Half x) =>
        x == Zero ? Epsilon : x < PositiveInfinity ? new Half(x._bits + (IsNegative(x) ? -1 : 1)) : x;

    public static Half BitDecrement(Half x) => -BitIncrement(-x);

    public int CompareTo(object? obj) => obj == null ? 1 : CompareTo(Require.Comparand<Half>(obj));

    public int CompareTo(Half other) => ((double)this).CompareTo((double)other);

    public bool Equals(Half other) => CompareTo(other) == 0;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Half other && Equals(other);

    public override int GetHashCode() => ((double)this).GetHashCode();

    public static Half CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Half, TOther>(value, Excess.Throws);

    public static Half CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Half, TOther>(value, Excess.Saturates);

    public static Half CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Half, TOther>(value, Excess.Wraps);

    static double IPrimitiveFloat<Half>.Widen(Half value) => (double)value;

    static Half IPrimitiveFloat<Half>.Narrow(double value) => (Half)value;
}
