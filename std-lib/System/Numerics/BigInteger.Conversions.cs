namespace System.Numerics;

/// <summary>The conversions of big integers.</summary>
public readonly partial struct BigInteger
{
    public static implicit operator BigInteger(sbyte value) => new(value);

    public static implicit operator BigInteger(byte value) => new(value);

    public static implicit operator BigInteger(short value) => new(value);

    public static implicit operator BigInteger(ushort value) => new(value);

    public static implicit operator BigInteger(char value) => new(value);

    public static implicit operator BigInteger(int value) => new(value);

    public static implicit operator BigInteger(uint value) => new(value);

    public static implicit operator BigInteger(long value) => new(value);

    public static implicit operator BigInteger(ulong value) => new(value);

    public static implicit operator BigInteger(nint value) => new((long)value);

    public static implicit operator BigInteger(nuint value) => new((ulong)value);

    public static implicit operator BigInteger(UInt128 value) =>
        value.Upper == 0 ? value.Lower : FromLimbs(1, [value.Lower, value.Upper]);

    public static implicit operator BigInteger(Int128 value) =>
        Int128.IsNegative(value) ? -(BigInteger)(UInt128)(-value) : (UInt128)value;

    public static explicit operator BigInteger(float value) => new(value);

    public static explicit operator BigInteger(double value) => new(value);

    public static explicit operator BigInteger(decimal value) => new(value);

    public static explicit operator BigInteger(Half value) => new((double)value);

    public static explicit operator BigInteger(Complex value) =>
        value.Imaginary == 0 ? new(value.Real) : throw new OverflowException("The number has an imaginary part.");

    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(long)value);

    public static explicit operator byte(BigInteger value) => checked((byte)(long)value);

    public static explicit operator short(BigInteger value) => checked((short)(long)value);

    public static explicit operator ushort(BigInteger value) => checked((ushort)(long)value);

    public static explicit operator char(BigInteger value) => checked((char)(long)value);

    public static explicit operator int(BigInteger value) => checked((int)(long)value);

    public static explicit operator uint(BigInteger value) => checked((uint)(long)value);

    public static explicit operator nint(BigInteger value) => checked((nint)(long)value);

    public static explicit operator long(BigInteger value) =>
        value.IsSmall ? value._small : checked((long)(Int128)value);

    public static explicit operator ulong(BigInteger value) => checked((ulong)(UInt128)value);

    public static explicit operator nuint(BigInteger value) => (nuint)(ulong)value;

    public static explicit operator UInt128(BigInteger value) => value.Limbs(stackalloc ulong[1]) switch
    {
        [ulong lower] when value._small >= 0 => lower,
        [ulong lower, ulong upper] when value._small >= 0 => new UInt128(upper, lower),
        _ => throw new OverflowException(),
    };

    public static explicit operator Int128(BigInteger value) =>
        IsNegative(value) ? ~(Int128)(~value) : checked((Int128)(UInt128)value);

    public static explicit operator decimal(BigInteger value)
    {
        var bits = (UInt128)Abs(value);
        return new decimal(
            (int)bits.Lower, (int)(bits.Lower >> 32), (int)checked((uint)bits.Upper), IsNegative(value), 0);
    }

    public static explicit operator Half(BigInteger value) => (Half)(double)value;

    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator double(BigInteger value)
    {
        // Bits that a double cannot hold are cut off, not rounded.
        int shift = (int)Math.Max(Abs(value).GetBitLength() - 53, 0);
        return value.Sign * Math.ScaleB((long)(Abs(value) >> shift), shift);
    }
}
