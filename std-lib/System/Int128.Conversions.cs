using System.Numerics;

namespace System;

/// <summary>The conversions of signed 128-bit integers.</summary>
public readonly partial struct Int128
{
    public static implicit operator Int128(byte value) => new(0, value);

    public static implicit operator Int128(ushort value) => new(0, value);

    public static implicit operator Int128(char value) => new(0, value);

    public static implicit operator Int128(uint value) => new(0, value);

    public static implicit operator Int128(ulong value) => new(0, value);

    public static implicit operator Int128(nuint value) => new(0, value);

    public static implicit operator Int128(sbyte value) => (Int128)(long)value;

    public static implicit operator Int128(short value) => (Int128)(long)value;

    public static implicit operator Int128(int value) => (Int128)(long)value;

    public static implicit operator Int128(nint value) => (Int128)(long)value;

    public static implicit operator Int128(long value) => new((ulong)(value >> 63), (ulong)value);

    public static explicit operator sbyte(Int128 value) => (sbyte)value.Lower;

    public static explicit operator checked sbyte(Int128 value) => checked((sbyte)value.ToInt64());

    public static explicit operator byte(Int128 value) => (byte)value.Lower;

    public static explicit operator checked byte(Int128 value) => checked((byte)value.ToInt64());

    public static explicit operator short(Int128 value) => (short)value.Lower;

    public static explicit operator checked short(Int128 value) => checked((short)value.ToInt64());

    public static explicit operator ushort(Int128 value) => (ushort)value.Lower;

    public static explicit operator checked ushort(Int128 value) => checked((ushort)value.ToInt64());

    public static explicit operator char(Int128 value) => (char)value.Lower;

    public static explicit operator checked char(Int128 value) => checked((char)value.ToInt64());

    public static explicit operator int(Int128 value) => (int)value.Lower;

    public static explicit operator checked int(Int128 value) => checked((int)value.ToInt64());

    public static explicit operator uint(Int128 value) => (uint)value.Lower;

    public static explicit operator checked uint(Int128 value) => checked((uint)value.ToInt64());

    public static explicit operator long(Int128 value) => (long)value.Lower;

    public static explicit operator checked long(Int128 value) => value.ToInt64();

    public static explicit operator ulong(Int128 value) => value.Lower;

    public static explicit operator checked ulong(Int128 value) => value.ToUInt64();

    public static explicit operator nint(Int128 value) => (nint)value.Lower;

    public static explicit operator checked nint(Int128 value) => checked((nint)value.ToInt64());

    public static explicit operator nuint(Int128 value) => (nuint)value.Lower;

    public static explicit operator checked nuint(Int128 value) => checked((nuint)value.ToUInt64());

    public static explicit operator UInt128(Int128 value) => new(value.Upper, value.Lower);

    public static explicit operator checked UInt128(Int128 value) =>
        (long)value.Upper >= 0 ? (UInt128)value : throw new OverflowException();

    public static explicit operator double(Int128 value) =>
        IsNegative(value) ? -(double)value.Magnitude : (double)value.Magnitude;

    public static explicit operator float(Int128 value) => (float)(double)value;

    public static explicit operator Half(Int128 value) => (Half)(double)value;

    public static explicit operator decimal(Int128 value) => (decimal)(BigInteger)value;

    public static explicit operator Int128(decimal value) => CreateChecked(value);

    public static explicit operator Int128(double value) => CreateSaturating(value);

    public static explicit operator checked Int128(double value) => CreateChecked(value);

    public static explicit operator Int128(float value) => CreateSaturating(value);

    public static explicit operator checked Int128(float value) => CreateChecked(value);

    private ulong ToUInt64() => Upper == 0 ? Lower : throw new OverflowException();

    private long ToInt64() => this == (long)Lower ? (long)Lower : throw new OverflowException();
}
