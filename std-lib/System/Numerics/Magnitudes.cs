namespace System.Numerics;

/// <summary>Arithmetic on the 64-bit limbs of magnitudes, least significant first. A result may end in zeros.</summary>
internal static class Magnitudes
{
    public static int Compare(ReadOnlySpan<ulong> left, ReadOnlySpan<ulong> right)
    {
        int order = left.Length.CompareTo(right.Length);
        for (int i = left.Length - 1; order == 0 && i >= 0; i--)
            order = left[i].CompareTo(right[i]);
        return order;
    }

    public static ulong[] Add(ReadOnlySpan<ulong> left, ReadOnlySpan<ulong> right)
    {
        if (left.Length < right.Length)
            return Add(right, left);

        var sum = new ulong[left.Length + 1];
        Add(sum, ref left._reference, left.Length, ref right._reference, right.Length);
        return sum;
    }

    public static ulong[] Subtract(ReadOnlySpan<ulong> larger, ReadOnlySpan<ulong> smaller)
    {
        var difference = new ulong[larger.Length];
        Subtract(difference, ref larger._reference, larger.Length, ref smaller._reference, smaller.Length);
        return difference;
    }

    /// <summary>The two's complement in a given number of limbs.</summary>
    public static ulong[] Negate(ReadOnlySpan<ulong> value, int length) => Subtract(new ulong[length], value);

    /// <summary>Shifts left, or right by a negative count.</summary>
    public static ulong[] Shift(ReadOnlySpan<ulong> value, long bits)
    {
        (int words, int rest) = ((int)(bits >> 6), (int)(bits & 63));
        var shifted = new ulong[Math.Max(value.Length + words + 1, 1)];
        for (int i = Math.Max(words, 0); i < shifted.Length; i++)
        {
            // In two steps, because a shift by 64 would be one by 0.
            ulong carried = At(value, i - words - 1) >> 1 >> (63 - rest);
            shifted[i] = (At(value, i - words) << rest) | carried;
        }

        return shifted;
    }

    public static ulong[] Multiply(ReadOnlySpan<ulong> left, ReadOnlySpan<ulong> right)
    {
        if (left.Length < right.Length)
            return Multiply(right, left);

        var product = new ulong[left.Length + right.Length];
        Multiply(product, ref left._reference, left.Length, ref right._reference, right.Length);
        return product;
    }

    /// <summary>
    /// Returns the remainder, and fills an array as long as the dividend with the quotient if one is given.
    /// </summary>
    public static ulong Divide(ReadOnlySpan<ulong> dividend, ulong divisor, ulong[] quotient) =>
        DivideByLimb(quotient, ref dividend._reference, dividend.Length, divisor);

    public static ulong[] Divide(ReadOnlySpan<ulong> dividend, ReadOnlySpan<ulong> divisor, out ulong[] remainder)
    {
        var quotient = new ulong[Math.Max(dividend.Length - divisor.Length + 1, 1)];
        remainder = new ulong[divisor.Length];
        Divide(quotient, remainder, ref dividend._reference, dividend.Length, ref divisor._reference, divisor.Length);
        return quotient;
    }

    public static ulong[] ModularPower(
        ReadOnlySpan<ulong> value, ReadOnlySpan<ulong> exponent, ReadOnlySpan<ulong> modulus)
    {
        var power = new ulong[modulus.Length];
        ModularPower(power, value.ToArray(), exponent.ToArray(), modulus.ToArray());
        return power;
    }

    public static ulong[] CommonDivisor(ReadOnlySpan<ulong> left, ReadOnlySpan<ulong> right)
    {
        var divisor = new ulong[Math.Max(left.Length, right.Length)];
        CommonDivisor(divisor, ref left._reference, left.Length, ref right._reference, right.Length);
        return divisor;
    }

    // A limb holds between nineteen and twenty decimal digits.
    public static Span<char> ToDecimal(ReadOnlySpan<ulong> value)
    {
        var text = new char[checked(20 * value.Length)];
        return text.AsSpan(0, WriteDecimal(ref value._reference, value.Length, ref text[0], text.Length));
    }

    public static ulong[] FromDecimal(ReadOnlySpan<char> digits)
    {
        var value = new ulong[digits.Length / 19 + 1];
        ReadDecimal(value, ref digits._reference, digits.Length);
        return value;
    }

    private static ulong At(ReadOnlySpan<ulong> value, int index) =>
        (uint)index < (uint)value.Length ? value[index] : 0;

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Add(ulong[] result, ref ulong left, int leftLength, ref ulong right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Subtract(
        ulong[] result, ref ulong left, int leftLength, ref ulong right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Multiply(
        ulong[] result, ref ulong left, int leftLength, ref ulong right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void CommonDivisor(
        ulong[] result, ref ulong left, int leftLength, ref ulong right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern ulong DivideByLimb(ulong[] quotient, ref ulong dividend, int length, ulong divisor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Divide(
        ulong[] quotient, ulong[] remainder, ref ulong left, int leftLength, ref ulong right, int rightLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ModularPower(ulong[] power, ulong[] value, ulong[] exponent, ulong[] modulus);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int WriteDecimal(ref ulong value, int length, ref char text, int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ReadDecimal(ulong[] value, ref char digits, int count);
}
