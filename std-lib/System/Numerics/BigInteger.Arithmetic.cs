namespace System.Numerics;

/// <summary>The arithmetic of big integers.</summary>
public readonly partial struct BigInteger
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static BigInteger Add(BigInteger left, BigInteger right) =>
        left.IsBelow(62) && right.IsBelow(62)
            ? new BigInteger(left._small + right._small, null)
            : AddLarge(left, right);

    public static BigInteger Subtract(BigInteger left, BigInteger right) => Add(left, -right);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static BigInteger Multiply(BigInteger left, BigInteger right) =>
        left.IsBelow(31) && right.IsBelow(31)
            ? new BigInteger(left._small * right._small, null)
            : MultiplyLarge(left, right);

    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) =>
        dividend.IsSmall && divisor.IsSmall ? dividend._small / divisor._small : DivRem(dividend, divisor, out _);

    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor)
    {
        if (dividend.IsSmall && divisor.IsSmall)
            return dividend._small % divisor._small;
        if (divisor.IsSmall && !divisor.IsZero)
            return dividend.Sign
                * (long)Magnitudes.Divide(dividend.Limbs(stackalloc ulong[1]), (ulong)Math.Abs(divisor._small), null);

        DivRem(dividend, divisor, out BigInteger remainder);
        return remainder;
    }

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) =>
        new(DivRem(left, right, out BigInteger remainder), remainder);

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        if (divisor.IsZero || (dividend.IsSmall && divisor.IsSmall))
        {
            remainder = dividend._small % divisor._small;
            return dividend._small / divisor._small;
        }

        ReadOnlySpan<ulong> limbs = dividend.Limbs(stackalloc ulong[1]);
        ulong[] quotient;
        if (divisor.IsSmall)
        {
            quotient = new ulong[limbs.Length];
            remainder = dividend.Sign * (long)Magnitudes.Divide(limbs, (ulong)Math.Abs(divisor._small), quotient);
        }
        else
        {
            quotient = Magnitudes.Divide(limbs, divisor.Limbs(stackalloc ulong[1]), out ulong[] rest);
            remainder = FromLimbs(dividend.Sign, rest);
        }

        return FromLimbs(dividend.Sign * divisor.Sign, quotient);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        Require.NotNegative(exponent, nameof(exponent));
        if ((Abs(value).GetBitLength() - 1) * exponent > int.MaxValue)
            throw Errors.TooLargeFor("a big integer");

        BigInteger power = 1;
        for (int bit = int.Log2(exponent); bit >= 0; bit--)
            power = (exponent >> bit & 1) == 0 ? power * power : power * power * value;
        return power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        Require.NotNegative(exponent._small, nameof(exponent));
        value %= modulus;
        int sign = exponent.IsEven ? 1 : value.Sign;
        if (modulus.IsSmall && exponent.IsSmall)
            return sign * (long)ModPow((ulong)Math.Abs(value._small), exponent._small, (ulong)Math.Abs(modulus._small));

        ReadOnlySpan<ulong> limbs = value.Limbs(stackalloc ulong[1]);
        return FromLimbs(
            sign,
            Magnitudes.ModularPower(limbs, exponent.Limbs(stackalloc ulong[1]), modulus.Limbs(stackalloc ulong[1])));
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        while (!right.IsZero && (left.IsSmall || right.IsSmall))
            (left, right) = (right, left % right);
        return right.IsZero
            ? Abs(left)
            : FromLimbs(1, Magnitudes.CommonDivisor(left.Limbs(stackalloc ulong[1]), right.Limbs(stackalloc ulong[1])));
    }

    public static double Log(BigInteger value) => Log(value, Math.E);

    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        if (value <= int.MaxValue)
            return Math.Log((double)value, baseValue);

        int shift = (int)value.GetBitLength() - 64;
        return Math.Log((ulong)(value >> shift), baseValue) + shift / Math.Log(baseValue, 2);
    }

    private bool IsBelow(int bits) => IsSmall && (ulong)(_small + (1L << bits) - 1) < (2ul << bits) - 1;

    private static BigInteger AddLarge(BigInteger left, BigInteger right)
    {
        ReadOnlySpan<ulong> first = left.Limbs(stackalloc ulong[1]);
        ReadOnlySpan<ulong> second = right.Limbs(stackalloc ulong[1]);
        if (left.Sign == right.Sign)
            return FromLimbs(left.Sign, Magnitudes.Add(first, second));

        return Magnitudes.Compare(first, second) >= 0
            ? FromLimbs(left.Sign, Magnitudes.Subtract(first, second))
            : FromLimbs(right.Sign, Magnitudes.Subtract(second, first));
    }

    private static BigInteger MultiplyLarge(BigInteger left, BigInteger right) =>
        left.IsSmall && right.IsSmall
            ? Math.BigMul(left._small, right._small)
            : FromLimbs(
                left.Sign * right.Sign,
                Magnitudes.Multiply(left.Limbs(stackalloc ulong[1]), right.Limbs(stackalloc ulong[1])));

    private static ulong ModPow(ulong value, long exponent, ulong modulus)
    {
        ulong power = 1 % modulus;
        for (; exponent > 0; exponent >>= 1)
        {
            if ((exponent & 1) != 0)
                power = (Math.BigMul(power, value) % modulus).Lower;
            value = (Math.BigMul(value, value) % modulus).Lower;
        }

        return power;
    }
}
