using System.Numerics;

namespace System;

/// <summary>A signed 128-bit integer.</summary>
public readonly partial struct Int128
    : IComparable, IComparable<Int128>, IEquatable<Int128>, IFormattable, IWideInteger<Int128>, IBuiltinSigned<Int128>,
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

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<Int128>(value));

    public bool Equals(Int128 other) => this == other;

    public override bool Equals(object obj) => obj is Int128 other && this == other;

    public override int GetHashCode() => HashCode.Combine(Lower, Upper);

    public static Int128 Max(Int128 x, Int128 y) => x >= y ? x : y;

    public static Int128 Min(Int128 x, Int128 y) => x <= y ? x : y;

    public static bool IsEvenInteger(Int128 value) => (value.Lower & 1) == 0;

    public static bool IsOddInteger(Int128 value) => (value.Lower & 1) != 0;

    public static (Int128 Quotient, Int128 Remainder) DivRem(Int128 left, Int128 right) =>
        new(left / right, left % right);

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public static Int128 Parse(string s) => (Int128)BigInteger.Parse(s);

    public static bool TryParse(string s, out Int128 result)
    {
        bool fits = BigInteger.TryParse(s, out BigInteger value) && value >= MinValue && value <= MaxValue;
        result = fits ? (Int128)value : default;
        return fits;
    }

    public string ToString(string format, IFormatProvider provider) =>
        new StandardFormat(format).Symbol is 'X' or 'B'
            ? ((UInt128)this).ToString(format)
            : ((BigInteger)this).ToString(format, provider);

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
