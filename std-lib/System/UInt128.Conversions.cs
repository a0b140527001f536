using System.Numerics;

namespace System;

/// <summary>The conversions of unsigned 128-bit integers.</summary>
public readonly partial struct UInt128
{
    public static implicit operator UInt128(byte value) => new(0, value);

    public static implicit operator UInt128(ushort value) => new(0, value);

    public static implicit operator UInt128(char value) => new(0, value);

    public static implicit operator UInt128(uint value) => new(0, value);

    public static implicit operator UInt128(ulong value) => new(0, value);

    public static implicit operator UInt128(nuint value) => new(0, value);

    public static explicit operator UInt128(sbyte value) => (UInt128)(long)value;

    public static explicit operator UInt128(short value) => (UInt128)(long)value;

    public static explicit operator UInt128(int value) => (UInt128)(long)value;

    public static explicit operator UInt128(nint value) => (UInt128)(long)value;

    public static explicit operator UInt128(long value) => new((ulong)(value >> 63), (ulong)value);

    public static explicit operator checked UInt128(sbyte value) => checked((ulong)value);

    public static explicit operator checked UInt128(short value) => checked((ulong)value);

    public static explicit operator checked UInt128(int value) => checked((ulong)value);

    public static explicit operator checked UInt128(long value) => checked((ulong)value);

    public static explicit operator checked UInt128(nint value) => checked((ulong)value);

    public static explicit operator sbyte(UInt128 value) => (sbyte)value.Lower;

    public static explicit operator checked sbyte(UInt128 value) => checked((sbyte)value.ToUInt64());

    public static explicit operator byte(UInt128 value) => (byte)value.Lower;

    public static explicit operator checked byte(UInt128 value) => checked((byte)value.ToUInt64());

    public static explicit operator short(UInt128 value) => (short)value.Lower;

    public static explicit operator checked short(UInt128 value) => checked((short)value.ToUInt64());

    public static explicit operator ushort(UInt128 value) => (ushort)value.Lower;

    public static explicit operator checked ushort(UInt128 value) => checked((ushort)value.ToUInt64());

    public static explicit operator char(UInt128 value) => (char)value.Lower;

    public static explicit operator checked char(UInt128 value) => checked((char)value.ToUInt64());

    public static explicit operator int(UInt128 value) => (int)value.Lower;

    public static explicit operator checked int(UInt128 value) => checked((int)value.ToUInt64());

    public static explicit operator uint(UInt128 value) => (uint)value.Lower;

    public static explicit operator checked uint(UInt128 value) => checked((uint)value.ToUInt64());

    public static explicit operator long(UInt128 value) => (long)value.Lower;

    public static explicit operator checked long(UInt128 value) => checked((long)value.ToUInt64());

    public static explicit operator ulong(UInt128 value) => value.Lower;

    public static explicit operator checked ulong(UInt128 value) => value.ToUInt64();

    public static explicit operator nint(UInt128 value) => (nint)value.Lower;

    public static explicit operator checked nint(UInt128 value) => checked((nint)value.ToUInt64());

    public static explicit operator nuint(UInt128 value) => (nuint)value.Lower;

    public static explicit operator checked nuint(UInt128 value) => checked((nuint)value.ToUInt64());

    public static explicit operator Int128(UInt128 value) => new(value.Upper, value.Lower);

    public static explicit operator checked Int128(UInt128 value) =>
        (long)value.Upper >= 0 ? (Int128)value : throw new OverflowException();

    public static explicit operator double(UInt128 value)
    {
        // The lowest bit that is kept remembers those that are not, which is all that rounding needs of them.
        int excess = 64 - BitOperations.LeadingZeroCount(value.Upper);
        UInt128 kept = value >> excess;
        return Math.ScaleB(kept.Lower | (kept << excess == value ? 0ul : 1), excess);
    }

    public static explicit operator float(UInt128 value) => (float)(double)value;

    public static explicit operator Half(UInt128 value) => (Half)(double)value;

    public static explicit operator decimal(UInt128 value) => (decimal)(BigInteger)value;

    public static explicit operator UInt128(decimal value) => CreateChecked(value);

    public static explicit operator UInt128(double value) => CreateSaturating(value);

    public static explicit operator checked UInt128(double value) => CreateChecked(value);

    public static explicit operator UInt128(float value) => CreateSaturating(value);

    public static explicit operator checked UInt128(float value) => CreateChecked(value);

    private ulong ToUInt64() => Upper == 0 ? Lower : throw new OverflowException();
}
