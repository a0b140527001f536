namespace System;

/// <summary>An unsigned integer of 192 bits, which holds any intermediate result of decimal arithmetic.</summary>
internal struct Wide
{
    public ulong Low;
    public ulong Middle;
    public ulong High;

    public Wide(ulong low, ulong middle)
    {
        Low = low;
        Middle = middle;
    }

    public readonly bool IsZero => (Low | Middle | High) == 0;

    public readonly bool Fits64Bits => (Middle | High) == 0;

    public readonly bool Fits96Bits => (Middle >> 32 | High) == 0;

    /// <summary>Multiplies two numbers of up to 96 bits.</summary>
    public static Wide Product(Wide left, Wide right)
    {
        Wide upper = left;
        upper.MultiplyAdd(right.Middle, 0);
        left.MultiplyAdd(right.Low, 0);
        left.Add(new Wide { Middle = upper.Low, High = upper.Middle });
        return left;
    }

    public readonly int CompareTo(Wide other) =>
        High != other.High
            ? High.CompareTo(other.High)
            : Middle != other.Middle ? Middle.CompareTo(other.Middle) : Low.CompareTo(other.Low);

    public void Add(Wide other)
    {
        ulong carry = 0;
        Low = AddWord(Low, other.Low, ref carry);
        Middle = AddWord(Middle, other.Middle, ref carry);
        High += other.High + carry;
    }

    public void Subtract(Wide other)
    {
        ulong carry = 1;
        Low = AddWord(Low, ~other.Low, ref carry);
        Middle = AddWord(Middle, ~other.Middle, ref carry);
        High += ~other.High + carry;
    }

    public void MultiplyAdd(ulong factor, ulong addend)
    {
        Low = MultiplyWord(Low, factor, ref addend);
        Middle = MultiplyWord(Middle, factor, ref addend);
        High = High * factor + addend;
    }

    public void MultiplyByPowerOfTen(int exponent)
    {
        for (; exponent > 0; exponent--)
            MultiplyAdd(10, 0);
    }

    /// <summary>Divides in place, and returns the remainder.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public uint DivideBy(uint divisor)
    {
        ulong remainder = 0;
        High = DivideWord(High, divisor, ref remainder);
        Middle = DivideWord(Middle, divisor, ref remainder);
        Low = DivideWord(Low, divisor, ref remainder);
        return (uint)remainder;
    }

    /// <summary>Returns the quotient, and leaves the remainder in place.</summary>
    public Wide TakeQuotient(Wide divisor)
    {
        Wide quotient = default;
        if (Fits64Bits && divisor.Fits64Bits)
        {
            quotient.Low = Low / divisor.Low;
            Low -= quotient.Low * divisor.Low;
            return quotient;
        }

        int shift = 0;
        for (; divisor.CompareTo(this) < 0; shift++)
            divisor.Add(divisor);

        for (; shift >= 0; shift--)
        {
            bool fits = CompareTo(divisor) >= 0;
            if (fits)
                Subtract(divisor);

            quotient.MultiplyAdd(2, fits ? 1u : 0u);
            divisor.Low = divisor.Low >> 1 | divisor.Middle << 63;
            divisor.Middle = divisor.Middle >> 1 | divisor.High << 63;
            divisor.High >>= 1;
        }

        return quotient;
    }

    private static ulong AddWord(ulong left, ulong right, ref ulong carry)
    {
        ulong sum = left + right + carry;
        carry = sum < left || (sum == left && carry != 0) ? 1u : 0u;
        return sum;
    }

    private static ulong MultiplyWord(ulong word, ulong factor, ref ulong carry)
    {
        ulong low = word * factor + carry;
        carry = Math.MultiplyHigh(word, factor) + (low < carry ? 1u : 0u);
        return low;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong DivideWord(ulong word, uint divisor, ref ulong remainder)
    {
        if ((word | remainder) == 0)
            return 0;

        ulong upper = remainder << 32 | word >> 32;
        ulong lower = (upper % divisor) << 32 | (uint)word;
        remainder = lower % divisor;
        return (upper / divisor) << 32 | lower / divisor;
    }
}
