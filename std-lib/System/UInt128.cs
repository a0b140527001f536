using System.Numerics;

namespace System;

/// <summary>An unsigned 128-bit integer.</summary>
public readonly partial struct UInt128
    : IComparable, IComparable<UInt128>, IEquatable<UInt128>, IWritable, IWideInteger<UInt128>,
    IUnsignedNumber<UInt128>, IMinMaxValue<UInt128>
{
    internal readonly ulong Lower;
    internal readonly ulong Upper;

    public UInt128(ulong upper, ulong lower)
    {
        Lower = lower;
        Upper = upper;
    }

    public static UInt128 Zero => default;

    public static UInt128 One => new(0, 1);

    public static UInt128 MinValue => default;

    public static UInt128 MaxValue => ~MinValue;

    public int CompareTo(UInt128 value) =>
        Upper == value.Upper ? Lower.CompareTo(value.Lower) : Upper.CompareTo(value.Upper);

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<UInt128>(value));

    public bool Equals(UInt128 other) => this == other;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is UInt128 other && this == other;

    public override int GetHashCode() => HashCode.Combine(Lower, Upper);

    public static UInt128 Max(UInt128 x, UInt128 y) => x >= y ? x : y;

    public static UInt128 Min(UInt128 x, UInt128 y) => x <= y ? x : y;

    public static UInt128 Clamp(UInt128 value, UInt128 min, UInt128 max) => GenericMath.Clamp(value, min, max);

    public static bool IsPow2(UInt128 value) => value > Zero && (value & (value - One)) == Zero;

    public static UInt128 RotateLeft(UInt128 value, int rotateAmount) =>
        value << rotateAmount | value >>> -rotateAmount;

    public static UInt128 RotateRight(UInt128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);

    public static int Sign(UInt128 value) => value == Zero ? 0 : 1;

    public static UInt128 Log2(UInt128 value) =>
        value.Upper != 0 ? 64 + ulong.Log2(value.Upper) : ulong.Log2(value.Lower);

    public static UInt128 BigMul(UInt128 left, UInt128 right, out UInt128 lower)
    {
        lower = left * right;
        UInt128 first = Math.BigMul(left.Upper, right.Lower) + Math.MultiplyHigh(left.Lower, right.Lower);
        UInt128 second = Math.BigMul(left.Lower, right.Upper) + first.Lower;
        return Math.BigMul(left.Upper, right.Upper) + first.Upper + second.Upper;
    }

    public static bool IsEvenInteger(UInt128 value) => (value.Lower & 1) == 0;

    public static bool IsOddInteger(UInt128 value) => (value.Lower & 1) != 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static (UInt128 Quotient, UInt128 Remainder) DivRem(UInt128 left, UInt128 right)
    {
        UInt128 quotient = left / right;
        return (quotient, left - quotient * right);
    }

    public static UInt128 PopCount(UInt128 value) => ulong.PopCount(value.Upper) + ulong.PopCount(value.Lower);

    public static UInt128 LeadingZeroCount(UInt128 value) =>
        value.Upper != 0 ? ulong.LeadingZeroCount(value.Upper) : 64 + ulong.LeadingZeroCount(value.Lower);

    public static UInt128 TrailingZeroCount(UInt128 value) =>
        value.Lower != 0 ? ulong.TrailingZeroCount(value.Lower) : 64 + ulong.TrailingZeroCount(value.Upper);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Divide(
        ulong dividendUpper, ulong dividendLower, ulong divisorUpper, ulong divisorLower, out UInt128 quotient);

    public static UInt128 CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<UInt128, TOther>(value, Excess.Throws);

    public static UInt128 CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<UInt128, TOther>(value, Excess.Saturates);

    public static UInt128 CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<UInt128, TOther>(value, Excess.Wraps);

    static bool IBuiltinNumber<UInt128>.TryFrom<TOther>(TOther value, Excess excess, out UInt128 result)
    {
        bool isKnown = Conversion.TryWhole(value, excess, MinValue, MaxValue, out BigInteger whole);
        result = (UInt128)(whole & UInt128.MaxValue);
        return isKnown;
    }
}
