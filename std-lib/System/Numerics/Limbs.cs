namespace System.Numerics;

/// <summary>
/// Arithmetic on magnitudes, least significant limb first. What takes linear time is done here, and the rest by
/// natives.
/// </summary>
internal static class Limbs
{
    public static int Compare(uint[] left, uint[] right)
    {
        int order = left.Length.CompareTo(right.Length);
        for (int i = left.Length - 1; order == 0 && i >= 0; i--)
            order = left[i].CompareTo(right[i]);

        return order;
    }

    public static uint[] Add(uint[] left, uint[] right)
    {
        if (left.Length < right.Length)
            return Add(right, left);

        var sum = new uint[left.Length];
        ulong carry = 0;
        for (int i = 0; i < left.Length; i++, carry >>= 32)
            sum[i] = (uint)(carry += (ulong)left[i] + (i < right.Length ? right[i] : 0));

        return WithCarry(sum, (uint)carry);
    }

    public static uint[] Subtract(uint[] larger, uint[] smaller)
    {
        var difference = new uint[larger.Length];
        long borrow = 0;
        for (int i = 0; i < larger.Length; i++, borrow >>= 32)
            difference[i] = (uint)(borrow += (long)larger[i] - (i < smaller.Length ? smaller[i] : 0));

        return difference;
    }

    public static uint[] Negate(uint[] value) => Subtract(new uint[value.Length], value);

    /// <summary>Shifts left, or right by a negative count.</summary>
    public static uint[] Shift(uint[] value, long bits)
    {
        int words = (int)(bits >> 5);
        var shifted = new uint[Math.Max(value.Length + words + 1, 1)];
        for (int i = Math.Max(words, 0); i < shifted.Length; i++)
            shifted[i] = (uint)(((ulong)At(value, i - words) << 32
                | At(value, i - words - 1)) >> (32 - (int)(bits & 31)));

        return shifted;
    }

    public static uint[] Multiply(uint[] left, uint[] right)
    {
        if (left.Length < right.Length)
            return Multiply(right, left);
        if (right.Length > 1)
        {
            var wide = new uint[left.Length + right.Length];
            MultiplyInto(wide, left, right);
            return wide;
        }

        var product = new uint[left.Length];
        ulong factor = right[0];
        ulong carry = 0;
        for (int i = 0; i < left.Length; i++, carry >>= 32)
            product[i] = (uint)(carry += left[i] * factor);

        return WithCarry(product, (uint)carry);
    }

    public static uint[] Divide(uint[] dividend, uint[] divisor, out uint[] remainder)
    {
        var quotient = new uint[Math.Max(dividend.Length - divisor.Length + 1, 1)];
        remainder = new uint[divisor.Length];
        if (divisor.Length > 1)
        {
            DivideInto(quotient, remainder, dividend, divisor);
            return quotient;
        }

        ulong rest = 0;
        for (int i = dividend.Length - 1; i >= 0; i--)
        {
            rest = rest << 32 | dividend[i];
            quotient[i] = (uint)(rest / divisor[0]);
            rest -= (ulong)quotient[i] * divisor[0];
        }

        remainder[0] = (uint)rest;
        return quotient;
    }

    public static uint[] ModularPower(uint[] value, uint[] exponent, uint[] modulus)
    {
        var power = new uint[modulus.Length];
        ModularPowerInto(power, value, exponent, modulus);
        return power;
    }

    // A limb holds between nine and ten decimal digits.
    public static Span<char> ToDecimal(uint[] value)
    {
        var text = new char[checked(10 * value.Length)];
        return text.AsSpan(0, WriteDecimal(value, ref text[0], text.Length));
    }

    public static uint[] FromDecimal(Span<char> digits)
    {
        var value = new uint[digits.Length / 9 + 1];
        ReadDecimal(value, ref digits._reference, digits.Length);
        return value;
    }

    private static uint At(uint[] value, int index) => (uint)index < (uint)value.Length ? value[index] : 0;

    private static uint[] WithCarry(uint[] value, uint carry)
    {
        if (carry == 0)
            return value;

        Array.Resize(ref value, value.Length + 1);
        value[value.Length - 1] = carry;
        return value;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void MultiplyInto(uint[] product, uint[] left, uint[] right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void DivideInto(uint[] quotient, uint[] remainder, uint[] dividend, uint[] divisor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ModularPowerInto(uint[] power, uint[] value, uint[] exponent, uint[] modulus);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int WriteDecimal(uint[] value, ref char text, int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ReadDecimal(uint[] value, ref char digits, int count);
}
