namespace System.Numerics;

/// <summary>The operators and conversions of big integers.</summary>
public readonly partial struct BigInteger
{
    public static BigInteger operator +(BigInteger value) => value;

    public static BigInteger operator -(BigInteger value) => Negate(value);

    public static BigInteger operator ~(BigInteger value) => -value - One;

    public static BigInteger operator ++(BigInteger value) => value + One;

    public static BigInteger operator --(BigInteger value) => value - One;

    public static BigInteger operator +(BigInteger left, BigInteger right) => Add(left, right);

    public static BigInteger operator -(BigInteger left, BigInteger right) => Subtract(left, right);

    public static BigInteger operator *(BigInteger left, BigInteger right) => Multiply(left, right);

    public static BigInteger operator /(BigInteger dividend, BigInteger divisor) => Divide(dividend, divisor);

    public static BigInteger operator %(BigInteger dividend, BigInteger divisor) => Remainder(dividend, divisor);

    public static BigInteger operator &(BigInteger left, BigInteger right) => Bitwise(left, right, (a, b) => a & b);

    public static BigInteger operator |(BigInteger left, BigInteger right) => Bitwise(left, right, (a, b) => a | b);

    public static BigInteger operator ^(BigInteger left, BigInteger right) => Bitwise(left, right, (a, b) => a ^ b);

    public static BigInteger operator <<(BigInteger value, int shift) => value.Shift(shift);

    public static BigInteger operator >>(BigInteger value, int shift) => value.Shift(-(long)shift);

    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        shiftAmount <= 0
            ? value >> shiftAmount
            : FromLimbs(1, value.TwosComplement(value.LimbsWithSign)) >> shiftAmount;

    public static bool operator ==(BigInteger left, BigInteger right) => Compare(left, right) == 0;

    public static bool operator ==(BigInteger left, long right) => Compare(left, right) == 0;

    public static bool operator ==(long left, BigInteger right) => Compare(left, right) == 0;

    public static bool operator ==(BigInteger left, ulong right) => Compare(left, right) == 0;

    public static bool operator ==(ulong left, BigInteger right) => Compare(left, right) == 0;

    public static bool operator !=(BigInteger left, BigInteger right) => Compare(left, right) != 0;

    public static bool operator !=(BigInteger left, long right) => Compare(left, right) != 0;

    public static bool operator !=(long left, BigInteger right) => Compare(left, right) != 0;

    public static bool operator !=(BigInteger left, ulong right) => Compare(left, right) != 0;

    public static bool operator !=(ulong left, BigInteger right) => Compare(left, right) != 0;

    public static bool operator <(BigInteger left, BigInteger right) => Compare(left, right) < 0;

    public static bool operator <(BigInteger left, long right) => Compare(left, right) < 0;

    public static bool operator <(long left, BigInteger right) => Compare(left, right) < 0;

    public static bool operator <(BigInteger left, ulong right) => Compare(left, right) < 0;

    public static bool operator <(ulong left, BigInteger right) => Compare(left, right) < 0;

    public static bool operator <=(BigInteger left, BigInteger right) => Compare(left, right) <= 0;

    public static bool operator <=(BigInteger left, long right) => Compare(left, right) <= 0;

    public static bool operator <=(long left, BigInteger right) => Compare(left, right) <= 0;

    public static bool operator <=(BigInteger left, ulong right) => Compare(left, right) <= 0;

    public static bool operator <=(ulong left, BigInteger right) => Compare(left, right) <= 0;

    public static bool operator >(BigInteger left, BigInteger right) => Compare(left, right) > 0;

    public static bool operator >(BigInteger left, long right) => Compare(left, right) > 0;

    public static bool operator >(long left, BigInteger right) => Compare(left, right) > 0;

    public static bool operator >(BigInteger left, ulong right) => Compare(left, right) > 0;

    public static bool operator >(ulong left, BigInteger right) => Compare(left, right) > 0;

    public static bool operator >=(BigInteger left, BigInteger right) => Compare(left, right) >= 0;

    public static bool operator >=(BigInteger left, long right) => Compare(left, right) >= 0;

    public static bool operator >=(long left, BigInteger right) => Compare(left, right) >= 0;

    public static bool operator >=(BigInteger left, ulong right) => Compare(left, right) >= 0;

    public static bool operator >=(ulong left, BigInteger right) => Compare(left, right) >= 0;

    public static implicit operator BigInteger(sbyte value) => new(value);

    public static explicit operator sbyte(BigInteger value) => checked((sbyte)(long)value);

    public static implicit operator BigInteger(byte value) => new(value);

    public static explicit operator byte(BigInteger value) => checked((byte)(long)value);

    public static implicit operator BigInteger(short value) => new(value);

    public static explicit operator short(BigInteger value) => checked((short)(long)value);

    public static implicit operator BigInteger(ushort value) => new(value);

    public static explicit operator ushort(BigInteger value) => checked((ushort)(long)value);

    public static implicit operator BigInteger(int value) => new(value);

    public static explicit operator int(BigInteger value) => checked((int)(long)value);

    public static implicit operator BigInteger(uint value) => new(value);

    public static explicit operator uint(BigInteger value) => checked((uint)(long)value);

    public static implicit operator BigInteger(long value) => new(value);

    public static implicit operator BigInteger(ulong value) => new(value);

    public static implicit operator BigInteger(char value) => new((int)value);

    public static explicit operator BigInteger(float value) => new(value);

    public static explicit operator BigInteger(double value) => new(value);

    public static explicit operator BigInteger(decimal value) => new(value);

    public static explicit operator long(BigInteger value) =>
        value._limbs == null
            ? value._sign
            : value.GetBitLength() < 64 ? value._sign * (long)(ulong)Abs(value) : throw new OverflowException();

    public static explicit operator ulong(BigInteger value)
    {
        uint[] limbs = value.Magnitude;
        if (value._sign < 0 || limbs.Length > 2)
            throw new OverflowException();

        return limbs.Length == 2 ? (ulong)limbs[1] << 32 | limbs[0] : limbs[0];
    }

    public static implicit operator BigInteger(UInt128 value) => ((BigInteger)value.Upper << 64) + value.Lower;

    public static implicit operator BigInteger(Int128 value) => ((BigInteger)(long)value.Upper << 64) + value.Lower;

    public static explicit operator UInt128(BigInteger value) =>
        new((ulong)(value >> 64), (ulong)(value & ulong.MaxValue));

    public static explicit operator Int128(BigInteger value) =>
        new((ulong)(long)(value >> 64), (ulong)(value & ulong.MaxValue));

    public static explicit operator decimal(BigInteger value) => decimal.Parse(value.ToString());

    public static explicit operator float(BigInteger value) => (float)(double)value;

    public static explicit operator double(BigInteger value)
    {
        // Bits that a double cannot hold are cut off, not rounded.
        int shift = (int)Math.Max(Abs(value).GetBitLength() - 53, 0);
        return value.Sign * Math.ScaleB((long)(Abs(value) >> shift), shift);
    }
}
