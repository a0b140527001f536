namespace System.Collections.Generic;

/// <summary>Chooses the sizes of the arrays behind collections.</summary>
internal static class Growth
{
    /// <summary>Doubles a capacity. A requirement that overflowed is negative.</summary>
    public static int Next(int capacity, int required) =>
        (uint)required > (uint)Array.MaxLength
            ? throw new OutOfMemoryException()
            : Math.Max(required, (int)Math.Min(Math.Max(2L * capacity, 4), Array.MaxLength));

    /// <summary>The capacities that .NET's small hash tables report. Order in a hash table depends on them.</summary>
    private static ReadOnlySpan<byte> SmallSizes => [3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239];

    public static int PrimeAtLeast(int minimum)
    {
        foreach (byte size in SmallSizes)
        {
            if (size >= minimum)
                return size;
        }

        int candidate = minimum | 1;
        for (int divisor = 3; (long)divisor * divisor <= candidate; divisor += 2)
        {
            if (candidate % divisor == 0)
            {
                candidate += 2;
                divisor = 1;
            }
        }

        return candidate;
    }
}
