namespace System;

/// <summary>The operators of unsigned 128-bit integers.</summary>
public readonly partial struct UInt128
{
    public static UInt128 operator +(UInt128 value) => value;

    public static UInt128 operator -(UInt128 value) => Zero - value;

    public static UInt128 operator ~(UInt128 value) => new(~value.Upper, ~value.Lower);

    public static UInt128 operator ++(UInt128 value) => value + One;

    public static UInt128 operator --(UInt128 value) => value - One;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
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
        if ((left.Upper | right.Upper) == 0)
            return left.Lower / right.Lower;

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

    public static bool operator ==(UInt128 left, UInt128 right) =>
        left.Lower == right.Lower && left.Upper == right.Upper;

    public static bool operator !=(UInt128 left, UInt128 right) => !(left == right);

    public static bool operator <(UInt128 left, UInt128 right) =>
        left.Upper == right.Upper ? left.Lower < right.Lower : left.Upper < right.Upper;

    public static bool operator <=(UInt128 left, UInt128 right) => !(right < left);

    public static bool operator >(UInt128 left, UInt128 right) => right < left;

    public static bool operator >=(UInt128 left, UInt128 right) => !(left < right);

    public static UInt128 operator checked +(UInt128 left, UInt128 right) =>
        left + right >= left ? left + right : throw new OverflowException();

    public static UInt128 operator checked -(UInt128 left, UInt128 right) =>
        left >= right ? left - right : throw new OverflowException();

    public static UInt128 operator checked *(UInt128 left, UInt128 right) =>
        BigMul(left, right, out _) == Zero ? left * right : throw new OverflowException();

    public static UInt128 operator checked /(UInt128 left, UInt128 right) => left / right;

    public static UInt128 operator checked -(UInt128 value) => checked(Zero - value);

    public static UInt128 operator checked ++(UInt128 value) => checked(value + One);

    public static UInt128 operator checked --(UInt128 value) => checked(value - One);
}
