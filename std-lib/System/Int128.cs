using System.Numerics;

namespace System;

/// <summary>A signed 128-bit integer.</summary>
public readonly partial struct Int128
    : IComparable, IComparable<Int128>, IEquatable<Int128>, IWritable, IWideInteger<Int128>, IBuiltinSigned<Int128>,
    IMinMaxValue<Int128>
{
    internal readonly ulong Lower;
    internal readonly ulong Upper;

    public Int128(ulong upper, ulong lower)
    {
        Lower = lower;
        Upper = upper;
    }

    public static Int128 Zero => default;

    public static Int128 One => new(0, 1);

    public static Int128 MinValue => new(1ul << 63, 0);

    public static Int128 MaxValue => ~MinValue;

    public static Int128 NegativeOne => ~Zero;

    public int CompareTo(Int128 value) =>
        Upper == value.Upper ? Lower.CompareTo(value.Lower) : ((long)Upper).CompareTo((long)value.Upper);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<Int128>(value));

    public bool Equals(Int128 other) => this == other;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is Int128 other && this == other;

    public override int GetHashCode() => HashCode.Combine(Lower, Upper);

    public static Int128 Max(Int128 x, Int128 y) => x >= y ? x : y;

    public static Int128 Min(Int128 x, Int128 y) => x <= y ? x : y;

    public static Int128 Clamp(Int128 value, Int128 min, Int128 max) => GenericMath.Clamp(value, min, max);

    public static bool IsPow2(Int128 value) => value > Zero && (value & (value - One)) == Zero;

    public static Int128 RotateLeft(Int128 value, int rotateAmount) => value << rotateAmount | value >>> -rotateAmount;

    public static Int128 RotateRight(Int128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);

    public static bool IsPositive(Int128 value) => !IsNegative(value);

    public static Int128 CopySign(Int128 value, Int128 sign) => GenericMath.CopySign(value, sign);

    public static Int128 MaxMagnitude(Int128 x, Int128 y) => GenericMath.MaxMagnitude(x, y);

    public static Int128 MinMagnitude(Int128 x, Int128 y) => GenericMath.MinMagnitude(x, y);

    public static Int128 Log2(Int128 value) =>
        IsNegative(value) ? throw new ArgumentOutOfRangeException(nameof(value)) : (Int128)UInt128.Log2((UInt128)value);

    public static Int128 BigMul(Int128 left, Int128 right, out Int128 lower)
    {
        lower = left * right;
        var upper = (Int128)UInt128.BigMul((UInt128)left, (UInt128)right, out _);
        return upper - (left >> 127 & right) - (right >> 127 & left);
    }

    public static bool IsEvenInteger(Int128 value) => (value.Lower & 1) == 0;

    public static bool IsOddInteger(Int128 value) => (value.Lower & 1) != 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static (Int128 Quotient, Int128 Remainder) DivRem(Int128 left, Int128 right)
    {
        Int128 quotient = left / right;
        return (quotient, left - quotient * right);
    }

    public static bool IsNegative(Int128 value) => (long)value.Upper < 0;

    public static int Sign(Int128 value) => value.CompareTo(Zero);

    public static Int128 Abs(Int128 value) =>
        value == MinValue ? throw new OverflowException() : (Int128)value.Magnitude;

    private UInt128 Magnitude => (UInt128)(IsNegative(this) ? -this : this);

    public static Int128 PopCount(Int128 value) => (Int128)UInt128.PopCount((UInt128)value);

    public static Int128 LeadingZeroCount(Int128 value) => (Int128)UInt128.LeadingZeroCount((UInt128)value);

    public static Int128 TrailingZeroCount(Int128 value) => (Int128)UInt128.TrailingZeroCount((UInt128)value);

    public static Int128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Int128, TOther>(value, Excess.Throws);

    public static Int128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Int128, TOther>(value, Excess.Saturates);

    public static Int128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<Int128, TOther>(value, Excess.Wraps);

    static bool IBuiltinNumber<Int128>.TryFrom<TOther>(TOther value, Excess excess, out Int128 result)
    {
        bool isKnown = Conversion.TryWhole(value, excess, MinValue, MaxValue, out BigInteger whole);
        result = (Int128)(UInt128)(whole & UInt128.MaxValue);
        return isKnown;
    }
}
