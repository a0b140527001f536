using System.Numerics;

namespace System;

/// <summary>An unsigned integer of 192 bits, which holds any intermediate result of decimal arithmetic.</summary>
internal struct Wide
{
    private const int WordDigits = 19;

    public ulong Low;
    public ulong Middle;
    public ulong High;

    public Wide(ulong low, ulong middle)
    {
        Low = low;
        Middle = middle;
    }

    public readonly bool IsZero => (Low | Middle | High) == 0;

    public readonly UInt128 Lower128 => new(Middle, Low);

    public readonly int BitLength =>
        High != 0
            ? 192 - BitOperations.LeadingZeroCount(High)
            : Middle != 0 ? 128 - BitOperations.LeadingZeroCount(Middle) : 64 - BitOperations.LeadingZeroCount(Low);

    /// <summary>How many factors of ten are sure to fit in some bits, up to the most that a word holds.</summary>
    public static int DigitsIn(int bits) => Math.Min(bits * 77 >> 8, WordDigits);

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

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void MultiplyAdd(ulong factor, ulong addend)
    {
        Low = MultiplyWord(Low, factor, ref addend);
        Middle = MultiplyWord(Middle, factor, ref addend);
        High = High * factor + addend;
    }

    public void MultiplyByPowerOfTen(int exponent)
    {
        for (; exponent > 0; exponent -= WordDigits)
            MultiplyAdd(PowersOfTen.Whole[Math.Min(exponent, WordDigits)], 0);
    }

    /// <summary>Divides in place, and returns the remainder.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ulong DivideBy(ulong divisor)
    {
        ulong remainder = 0;
        High = DivideWord(High, divisor, ref remainder);
        Middle = DivideWord(Middle, divisor, ref remainder);
        Low = DivideWord(Low, divisor, ref remainder);
        return remainder;
    }

    /// <summary>
    /// Takes digits off the end. It returns the first of them, and notes whether any other was not zero.
    /// </summary>
    public uint DropDigits(int count, ref bool inexact)
    {
        for (int rest = count - 1; rest > 0; rest -= WordDigits)
            inexact |= DivideBy(PowersOfTen.Whole[Math.Min(rest, WordDigits)]) != 0;
        return (uint)DivideBy(10);
    }

    /// <summary>Leaves the remainder of a division by up to 96 bits, taking 32 bits at a time.</summary>
    public void ReduceModulo(Wide divisor)
    {
        UInt128 rest = new UInt128(High, Middle) % divisor.Lower128;
        rest = (rest << 32 | Low >> 32) % divisor.Lower128;
        rest = (rest << 32 | (uint)Low) % divisor.Lower128;
        this = new Wide(rest.Lower, rest.Upper);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong AddWord(ulong left, ulong right, ref ulong carry)
    {
        ulong sum = left + right + carry;
        carry = sum < left || (sum == left && carry != 0) ? 1u : 0u;
        return sum;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong MultiplyWord(ulong word, ulong factor, ref ulong carry)
    {
        ulong low = word * factor + carry;
        carry = Math.MultiplyHigh(word, factor) + (low < carry ? 1u : 0u);
        return low;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong DivideWord(ulong word, ulong divisor, ref ulong remainder)
    {
        ulong quotient;
        if (remainder == 0)
        {
            quotient = word < divisor ? 0 : word / divisor;
        }
        else if (divisor <= uint.MaxValue)
        {
            ulong upper = remainder << 32 | word >> 32;
            quotient = upper / divisor << 32 | (upper % divisor << 32 | (uint)word) / divisor;
        }
        else
        {
            quotient = (new UInt128(remainder, word) / divisor).Lower;
        }

        remainder = word - quotient * divisor;
        return quotient;
    }
}
