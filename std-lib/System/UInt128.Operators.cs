using System.Numerics;

namespace System;

/// <summary>The operators and conversions of unsigned 128-bit integers.</summary>
public readonly partial struct UInt128
{
    public static UInt128 operator +(UInt128 value) => value;

    public static UInt128 operator -(UInt128 value) => Zero - value;

    public static UInt128 operator ~(UInt128 value) => new(~value.Upper, ~value.Lower);

    public static UInt128 operator ++(UInt128 value) => value + One;

    public static UInt128 operator --(UInt128 value) => value - One;

    public static UInt128 operator +(UInt128 left, UInt128 right) =>
        new(left.Upper + right.Upper + (left.Lower + right.Lower < left.Lower ? 1u : 0u), left.Lower + right.Lower);

    public static UInt128 operator -(UInt128 left, UInt128 right) =>
        new(left.Upper - right.Upper - (left.Lower < right.Lower ? 1u : 0u), left.Lower - right.Lower);

    public static UInt128 operator *(UInt128 left, UInt128 right) =>
        new(
            Math.MultiplyHigh(left.Lower, right.Lower) + left.Upper * right.Lower + left.Lower * right.Upper,
            left.Lower * right.Lower);

    public static UInt128 operator &(UInt128 left, UInt128 right) =>
        new(left.Upper & right.Upper, left.Lower & right.Lower);

    public static UInt128 operator |(UInt128 left, UInt128 right) =>
        new(left.Upper | right.Upper, left.Lower | right.Lower);

    public static UInt128 operator ^(UInt128 left, UInt128 right) =>
        new(left.Upper ^ right.Upper, left.Lower ^ right.Lower);

    public static UInt128 operator /(UInt128 left, UInt128 right)
    {
        if (right == Zero)
            throw new DivideByZeroException();

        Divide(left.Upper, left.Lower, right.Upper, right.Lower, out UInt128 quotient);
        return quotient;
    }

    public static UInt128 operator <<(UInt128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new UInt128(value.Lower << shiftAmount, 0)
            : new UInt128(value.Upper << shiftAmount | value.Lower >> 1 >> ~shiftAmount, value.Lower << shiftAmount);

    public static UInt128 operator >>(UInt128 value, int shiftAmount) =>
        (shiftAmount & 64) != 0
            ? new UInt128(0, value.Upper >> shiftAmount)
            : new UInt128(value.Upper >> shiftAmount, value.Lower >> shiftAmount | value.Upper << 1 << ~shiftAmount);

    public static UInt128 operator >>>(UInt128 value, int shiftAmount) => value >> shiftAmount;

    public static UInt128 operator %(UInt128 left, UInt128 right) => left - left / right * right;

    public static bool operator ==(UInt128 left, UInt128 right) => left.CompareTo(right) == 0;

    public static bool operator !=(UInt128 left, UInt128 right) => left.CompareTo(right) != 0;

    public static bool operator <(UInt128 left, UInt128 right) => left.CompareTo(right) < 0;

    public static bool operator <=(UInt128 left, UInt128 right) => left.CompareTo(right) <= 0;

    public static bool operator >(UInt128 left, UInt128 right) => left.CompareTo(right) > 0;

    public static bool operator >=(UInt128 left, UInt128 right) => left.CompareTo(right) >= 0;

    public static explicit operator UInt128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator sbyte(UInt128 value) => (sbyte)value.Lower;

    public static explicit operator UInt128(short value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator short(UInt128 value) => (short)value.Lower;

    public static explicit operator UInt128(int value) => new((ulong)((long)value >> 63), (ulong)value);

    public static explicit operator int(UInt128 value) => (int)value.Lower;

    public static explicit operator UInt128(long value) => new((ulong)(value >> 63), (ulong)value);

    public static explicit operator long(UInt128 value) => (long)value.Lower;

    public static implicit operator UInt128(byte value) => new(0, value);

    public static explicit operator byte(UInt128 value) => (byte)value.Lower;

    public static implicit operator UInt128(ushort value) => new(0, value);

    public static explicit operator ushort(UInt128 value) => (ushort)value.Lower;

    public static implicit operator UInt128(uint value) => new(0, value);

    public static explicit operator uint(UInt128 value) => (uint)value.Lower;

    public static implicit operator UInt128(ulong value) => new(0, value);

    public static explicit operator ulong(UInt128 value) => value.Lower;

    public static explicit operator Int128(UInt128 value) => new(value.Upper, value.Lower);

    public static explicit operator double(UInt128 value) => double.Parse(value.ToString());

    public static explicit operator decimal(UInt128 value) => (decimal)(BigInteger)value;

    public static explicit operator UInt128(double value) =>
        double.IsNaN(value)
            ? Zero
            : value >= (double)MaxValue
                ? MaxValue
                : value <= (double)MinValue ? MinValue : (UInt128)new BigInteger(value);

    public static UInt128 operator checked +(UInt128 left, UInt128 right) => (UInt128)((BigInteger)left + right);

    public static UInt128 operator checked -(UInt128 left, UInt128 right) => (UInt128)((BigInteger)left - right);

    public static UInt128 operator checked *(UInt128 left, UInt128 right) => (UInt128)((BigInteger)left * right);
}
