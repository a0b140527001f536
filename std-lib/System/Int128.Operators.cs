using System.Numerics;

namespace System;

/// <summary>The operators and conversions of signed 128-bit integers.</summary>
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

    public static bool operator ==(Int128 left, Int128 right) => left.CompareTo(right) == 0;

    public static bool operator !=(Int128 left, Int128 right) => left.CompareTo(right) != 0;

    public static bool operator <(Int128 left, Int128 right) => left.CompareTo(right) < 0;

    public static bool operator <=(Int128 left, Int128 right) => left.CompareTo(right) <= 0;

    public static bool operator >(Int128 left, Int128 right) => left.CompareTo(right) > 0;

    public static bool operator >=(Int128 left, Int128 right) => left.CompareTo(right) >= 0;

    public static implicit operator Int128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator sbyte(Int128 value) => (sbyte)value.Lower;

    public static implicit operator Int128(short value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator short(Int128 value) => (short)value.Lower;

    public static implicit operator Int128(int value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator int(Int128 value) => (int)value.Lower;

    public static implicit operator Int128(long value) => new((ulong)(value >> 63), (ulong)value);

    public static explicit operator long(Int128 value) => (long)value.Lower;

    public static implicit operator Int128(byte value) => new(0, value);

    public static explicit operator byte(Int128 value) => (byte)value.Lower;

    public static implicit operator Int128(ushort value) => new(0, value);

    public static explicit operator ushort(Int128 value) => (ushort)value.Lower;

    public static implicit operator Int128(uint value) => new(0, value);

    public static explicit operator uint(Int128 value) => (uint)value.Lower;

    public static implicit operator Int128(ulong value) => new(0, value);

    public static explicit operator ulong(Int128 value) => value.Lower;

    public static explicit operator UInt128(Int128 value) => new(value.Upper, value.Lower);

    public static explicit operator double(Int128 value) => double.Parse(value.ToString());

    public static explicit operator decimal(Int128 value) => (decimal)(BigInteger)value;

    public static explicit operator Int128(double value) =>
        double.IsNaN(value)
            ? Zero
            : value >= (double)MaxValue
                ? MaxValue
                : value <= (double)MinValue ? MinValue : (Int128)new BigInteger(value);

    public static Int128 operator checked +(Int128 left, Int128 right) => (Int128)((BigInteger)left + right);

    public static Int128 operator checked -(Int128 left, Int128 right) => (Int128)((BigInteger)left - right);

    public static Int128 operator checked *(Int128 left, Int128 right) => (Int128)((BigInteger)left * right);
}
