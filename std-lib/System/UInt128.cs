using System.Numerics;

namespace System;

/// <summary>An unsigned 128-bit integer.</summary>
public readonly partial struct UInt128
    : IComparable, IComparable<UInt128>, IEquatable<UInt128>, IFormattable, IWideInteger<UInt128>,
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

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<UInt128>(value));

    public bool Equals(UInt128 other) => this == other;

    public override bool Equals(object obj) => obj is UInt128 other && this == other;

    public override int GetHashCode() => HashCode.Combine(Lower, Upper);

    public static UInt128 Max(UInt128 x, UInt128 y) => x >= y ? x : y;

    public static UInt128 Min(UInt128 x, UInt128 y) => x <= y ? x : y;

    public static bool IsEvenInteger(UInt128 value) => (value.Lower & 1) == 0;

    public static bool IsOddInteger(UInt128 value) => (value.Lower & 1) != 0;

    public static (UInt128 Quotient, UInt128 Remainder) DivRem(UInt128 left, UInt128 right) =>
        new(left / right, left % right);

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public static UInt128 Parse(string s) => (UInt128)BigInteger.Parse(s);

    public static bool TryParse(string s, out UInt128 result)
    {
        bool fits = BigInteger.TryParse(s, out BigInteger value) && value >= MinValue && value <= MaxValue;
        result = fits ? (UInt128)value : default;
        return fits;
    }

    public string ToString(string format, IFormatProvider provider)
    {
        var standard = new StandardFormat(format);
        string text = ((BigInteger)this).ToString(format, provider);

        // A big integer shows its sign in its first bit.
        return standard.Symbol is 'X' or 'B'
            ? text.TrimStart('0').PadLeft(Math.Max(standard.PrecisionOr(1), 1), '0')
            : text;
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
