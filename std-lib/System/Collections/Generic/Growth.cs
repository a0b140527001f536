namespace System.Collections.Generic;

/// <summary>Chooses the sizes of the arrays behind collections.</summary>
internal static class Growth
{
    /// <summary>Doubles a capacity. A requirement that overflowed is negative.</summary>
    public static int Next(int capacity, int required) =>
        (uint)required > (uint)Array.MaxLength
            ? throw new OutOfMemoryException()
            : Math.Max(required, (int)Math.Min(Math.Max(2L * capacity, 4), Array.MaxLength));

    public static int PrimeAtLeast(int minimum)
    {
        int candidate = Math.Max(minimum, 3) | 1;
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
