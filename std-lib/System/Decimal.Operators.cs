namespace System;

/// <summary>The operators and conversions of decimals.</summary>
public readonly partial struct Decimal
{
    public static decimal operator +(decimal d) => d;

    public static decimal operator -(decimal d) => Negate(d);

    public static decimal operator ++(decimal d) => Add(d, One);

    public static decimal operator --(decimal d) => Subtract(d, One);

    public static decimal operator +(decimal d1, decimal d2) => Add(d1, d2);

    public static decimal operator -(decimal d1, decimal d2) => Subtract(d1, d2);

    public static decimal operator *(decimal d1, decimal d2) => Multiply(d1, d2);

    public static decimal operator /(decimal d1, decimal d2) => Divide(d1, d2);

    public static decimal operator %(decimal d1, decimal d2) => Remainder(d1, d2);

    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;

    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;

    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;

    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;

    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;

    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static implicit operator decimal(sbyte value) => new(value);

    public static implicit operator decimal(byte value) => new(value);

    public static implicit operator decimal(short value) => new(value);

    public static implicit operator decimal(ushort value) => new(value);

    public static implicit operator decimal(int value) => new(value);

    public static implicit operator decimal(uint value) => new(value);

    public static implicit operator decimal(long value) => new(value);

    public static implicit operator decimal(ulong value) => new(value);

    public static implicit operator decimal(char value) => new((int)value);

    public static explicit operator decimal(float value) => new(value);

    public static explicit operator decimal(double value) => new(value);

    public static explicit operator char(decimal value) => (char)ToUInt16(value);

    public static explicit operator sbyte(decimal value) => ToSByte(value);

    public static sbyte ToSByte(decimal value) => checked((sbyte)ToInt64(value));

    public static explicit operator byte(decimal value) => ToByte(value);

    public static byte ToByte(decimal value) => checked((byte)ToInt64(value));

    public static explicit operator short(decimal value) => ToInt16(value);

    public static short ToInt16(decimal value) => checked((short)ToInt64(value));

    public static explicit operator ushort(decimal value) => ToUInt16(value);

    public static ushort ToUInt16(decimal value) => checked((ushort)ToInt64(value));

    public static explicit operator int(decimal value) => ToInt32(value);

    public static int ToInt32(decimal d) => checked((int)ToInt64(d));

    public static explicit operator uint(decimal value) => ToUInt32(value);

    public static uint ToUInt32(decimal d) => checked((uint)ToInt64(d));

    public static explicit operator long(decimal value) => ToInt64(value);

    public static long ToInt64(decimal d)
    {
        ulong magnitude = ToUInt64(Abs(d));
        return IsNegative(d) && magnitude <= 1ul << 63 ? -(long)magnitude : checked((long)magnitude);
    }

    public static explicit operator ulong(decimal value) => ToUInt64(value);

    public static ulong ToUInt64(decimal d)
    {
        d = Truncate(d);
        return d._high == 0 && Sign(d) >= 0 ? d._low : throw new OverflowException();
    }

    public static explicit operator float(decimal value) => ToSingle(value);

    public static float ToSingle(decimal d) => (float)ToDouble(d);

    public static explicit operator double(decimal value) => ToDouble(value);

    public static double ToDouble(decimal d)
    {
        const double TwoToThe64 = 18446744073709551616.0;
        double power = PowersOfTen.Real[d.Scale];
        double magnitude = (d._low + d._high * TwoToThe64) / power;
        return IsNegative(d) ? -magnitude : magnitude;
    }
}
