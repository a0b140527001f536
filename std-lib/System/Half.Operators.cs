namespace System;

/// <summary>The operators and conversions of half precision.</summary>
public readonly partial struct Half
{
    public static explicit operator Half(double value)
    {
        if (double.IsNaN(value))
            return NaN;

        double magnitude = Math.Min(Math.Abs(value), 65536);
        int exponent = Math.Max(Math.ILogB(magnitude), SmallestExponent);

        // The leading bit of the significand adds one to the exponent, and so does a carry from rounding.
        int bits = ((exponent - SmallestExponent) << FractionBits)
            + (int)Math.Round(Math.ScaleB(magnitude, FractionBits - exponent));
        return new Half(bits | (double.IsNegative(value) ? SignBit : 0));
    }

    public static explicit operator double(Half value)
    {
        int bits = value._bits & ~SignBit;
        int exponent = Math.Max((bits >> FractionBits) - 1, 0);
        double magnitude = bits > InfinityBits
            ? double.NaN
            : bits == InfinityBits
                ? double.PositiveInfinity
                : Math.ScaleB(bits - (exponent << FractionBits), exponent + SmallestExponent - FractionBits);
        return value._bits >= SignBit ? -magnitude : magnitude;
    }

    public static explicit operator Half(float value) => (Half)(double)value;

    public static explicit operator float(Half value) => (float)(double)value;

    public static Half operator -(Half value) => new(value._bits ^ SignBit);

    public static Half operator +(Half left, Half right) => (Half)((double)left + (double)right);

    public static Half operator -(Half left, Half right) => (Half)((double)left - (double)right);

    public static Half operator *(Half left, Half right) => (Half)((double)left * (double)right);

    public static Half operator /(Half left, Half right) => (Half)((double)left / (double)right);

    public static Half operator %(Half left, Half right) => (Half)((double)left % (double)right);

    public static bool operator ==(Half left, Half right) => (double)left == (double)right;

    public static bool operator !=(Half left, Half right) => (double)left != (double)right;

    public static bool operator <(Half left, Half right) => (double)left < (double)right;

    public static bool operator <=(Half left, Half right) => (double)left <= (double)right;

    public static bool operator >(Half left, Half right) => (double)left > (double)right;

    public static bool operator >=(Half left, Half right) => (double)left >= (double)right;

    public static Half operator +(Half value) => value;

    public static Half operator ++(Half value) => value + One;

    public static Half operator --(Half value) => value - One;

    public static implicit operator Half(sbyte value) => (Half)(double)value;

    public static implicit operator Half(byte value) => (Half)(double)value;

    public static explicit operator Half(short value) => (Half)(double)value;

    public static explicit operator Half(ushort value) => (Half)(double)value;

    public static explicit operator Half(char value) => (Half)(double)value;

    public static explicit operator Half(int value) => (Half)(double)value;

    public static explicit operator Half(uint value) => (Half)(double)value;

    public static explicit operator Half(long value) => (Half)(double)value;

    public static explicit operator Half(ulong value) => (Half)(double)value;

    public static explicit operator Half(nint value) => (Half)(double)value;

    public static explicit operator Half(nuint value) => (Half)(double)value;

    public static explicit operator Half(decimal value) => (Half)(double)value;

    public static explicit operator decimal(Half value) => (decimal)(float)value;

    public static explicit operator sbyte(Half value) => (sbyte)(double)value;

    public static explicit operator checked sbyte(Half value) => checked((sbyte)(double)value);

    public static explicit operator byte(Half value) => (byte)(double)value;

    public static explicit operator checked byte(Half value) => checked((byte)(double)value);

    public static explicit operator short(Half value) => (short)(double)value;

    public static explicit operator checked short(Half value) => checked((short)(double)value);

    public static explicit operator ushort(Half value) => (ushort)(double)value;

    public static explicit operator checked ushort(Half value) => checked((ushort)(double)value);

    public static explicit operator char(Half value) => (char)(double)value;

    public static explicit operator checked char(Half value) => checked((char)(double)value);

    public static explicit operator int(Half value) => (int)(double)value;

    public static explicit operator checked int(Half value) => checked((int)(double)value);

    public static explicit operator uint(Half value) => (uint)(double)value;

    public static explicit operator checked uint(Half value) => checked((uint)(double)value);

    public static explicit operator long(Half value) => (long)(double)value;

    public static explicit operator checked long(Half value) => checked((long)(double)value);

    public static explicit operator ulong(Half value) => (ulong)(double)value;

    public static explicit operator checked ulong(Half value) => checked((ulong)(double)value);

    public static explicit operator nint(Half value) => (nint)(double)value;

    public static explicit operator checked nint(Half value) => checked((nint)(double)value);

    public static explicit operator nuint(Half value) => (nuint)(double)value;

    public static explicit operator checked nuint(Half value) => checked((nuint)(double)value);

    public static explicit operator Int128(Half value) => (Int128)(double)value;

    public static explicit operator checked Int128(Half value) => checked((Int128)(double)value);

    public static explicit operator UInt128(Half value) => (UInt128)(double)value;

    public static explicit operator checked UInt128(Half value) => checked((UInt128)(double)value);
}
