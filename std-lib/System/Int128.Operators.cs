namespace System;

/// <summary>The operators of signed 128-bit integers.</summary>
public readonly partial struct Int128
{
    public static Int128 operator +(Int128 value) => value;

    public static Int128 operator -(Int128 value) => Zero - value;

    public static Int128 operator ~(Int128 value) => new(~value.Upper, ~value.Lower);

    public static Int128 operator ++(Int128 value) => value + One;

    public static Int128 operator --(Int128 value) => value - One;

    public static Int128 operator +(Int128 left, Int128 right) => (Int128)((UInt128)left + (UInt128)right);

    public static Int128 operator -(Int128 left, Int128 right) => (Int128)((UInt128)left - (UInt128)right);

    public static Int128 operator *(Int128 left, Int128 right) => (Int128)((UInt128)left * (UInt128)right);

    public static Int128 operator &(Int128 left, Int128 right) => (Int128)((UInt128)left & (UInt128)right);

    public static Int128 operator |(Int128 left, Int128 right) => (Int128)((UInt128)left | (UInt128)right);

    public static Int128 operator ^(Int128 left, Int128 right) => (Int128)((UInt128)left ^ (UInt128)right);

    public static Int128 operator /(Int128 left, Int128 right)
    {
        if (left == MinValue && right == NegativeOne)
            throw new OverflowException();

        var quotient = (Int128)(left.Magnitude / right.Magnitude);
        return IsNegative(left) == IsNegative(right) ? quotient : -quotient;
    }

    public static Int128 operator <<(Int128 value, int shiftAmount) => (Int128)((UInt128)value << shiftAmount);

    public static Int128 operator >>(Int128 value, int shiftAmount) =>
        IsNegative(value) ? ~(~value >>> shiftAmount) : value >>> shiftAmount;

    public static Int128 operator >>>(Int128 value, int shiftAmount) => (Int128)((UInt128)value >> shiftAmount);

    public static Int128 operator %(Int128 left, Int128 right) => left - left / right * right;

    public static bool operator ==(Int128 left, Int128 right) => left.Lower == right.Lower && left.Upper == right.Upper;

    public static bool operator !=(Int128 left, Int128 right) => !(left == right);

    public static bool operator <(Int128 left, Int128 right) =>
        left.Upper == right.Upper ? left.Lower < right.Lower : (long)left.Upper < (long)right.Upper;

    public static bool operator <=(Int128 left, Int128 right) => !(right < left);

    public static bool operator >(Int128 left, Int128 right) => right < left;

    public static bool operator >=(Int128 left, Int128 right) => !(left < right);

    public static Int128 operator checked +(Int128 left, Int128 right) =>
        (left + right < left) == IsNegative(right) ? left + right : throw new OverflowException();

    public static Int128 operator checked -(Int128 left, Int128 right) =>
        (left - right > left) == IsNegative(right) ? left - right : throw new OverflowException();

    public static Int128 operator checked *(Int128 left, Int128 right) =>
        BigMul(left, right, out Int128 lower) == lower >> 127 ? left * right : throw new OverflowException();

    public static Int128 operator checked /(Int128 left, Int128 right) => left / right;

    public static Int128 operator checked -(Int128 value) => checked(Zero - value);

    public static Int128 operator checked ++(Int128 value) => checked(value + One);

    public static Int128 operator checked --(Int128 value) => checked(value - One);
}
