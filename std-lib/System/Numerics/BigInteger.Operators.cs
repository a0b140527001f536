namespace System.Numerics;

/// <summary>The operators of big integers.</summary>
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

    public static BigInteger operator &(BigInteger left, BigInteger right) => Combine(left, right, both: -1, either: 0);

    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        Combine(left, right, both: -1, either: -1);

    public static BigInteger operator ^(BigInteger left, BigInteger right) => Combine(left, right, both: 0, either: -1);

    public static BigInteger operator <<(BigInteger value, int shift) => value.Shift(shift);

    public static BigInteger operator >>(BigInteger value, int shift) => value.Shift(-(long)shift);

    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        shiftAmount <= 0 || !IsNegative(value) ? value >> shiftAmount : value.LowBits(value.Width) >> shiftAmount;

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
}
