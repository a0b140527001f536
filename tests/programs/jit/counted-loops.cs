// Loops that get a fast form must stop at the same element as before, and must respect arrays that overlap.
using System;
using System.Runtime.CompilerServices;

static class CountedLoops
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void AddScaled(Span<double> target, Span<double> source, int count)
    {
        for (int i = 0; i < count; i++)
            target[i] += 0.5 * source[i];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Blend(byte[] target, byte[] source, int shift)
    {
        for (int i = 0; i < target.Length; i++)
            target[i] = (byte)(source[i + shift] + 200);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Sum(int[] values, int first, int last)
    {
        int sum = 1;
        for (int i = first; i <= last; i++)
            sum += values[i] * 3;
        return sum;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Pack(long[] best, int weight, int limit)
    {
        for (int i = limit; i >= 0; i--)
        {
            if (best[i - weight] + 5 > best[i])
                best[i] = best[i - weight] + 5;
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void CopyColumn(int[,] grid, int column, int rows)
    {
        for (int i = 1; i < rows; i++)
            grid[0, i] = grid[i, column] + i;
    }

    static long hash;

    static void Attempt(Action action)
    {
        try
        {
            action();
        }
        catch (IndexOutOfRangeException)
        {
            hash = hash * 31 + 1;
        }
    }

    static T[] Ramp<T>(Func<int, T> element)
    {
        var values = new T[70];
        for (int i = 0; i < values.Length; i++)
            values[i] = element(i);
        return values;
    }

    static void Round(int variant)
    {
        double[] doubles = Ramp(i => (double)i);
        byte[] bytes = Ramp(i => (byte)(i * 7));
        long[] longs = Ramp(i => (long)(i % 5));
        var grid = new int[60 + variant, 70];
        Attempt(() => AddScaled(doubles.AsSpan(variant % 4), doubles.AsSpan(2), 60 + variant));
        Attempt(() => Blend(bytes, variant % 2 == 0 ? bytes : new byte[72], variant - 2));
        Attempt(() => hash += Sum(Ramp(i => i * 100000007), variant - 1, 62 + variant));
        Attempt(() => Pack(longs, variant, 66 + variant));
        Attempt(() => CopyColumn(grid, 64 + variant, 64));
        for (int i = 0; i < 70; i++)
            hash = hash * 31 + (long)(doubles[i] * 1024) + bytes[i] + longs[i] + grid[0, i];
    }

    static void Main()
    {
        for (int pass = 0; pass < 40; pass++)
        {
            hash = 0;
            for (int variant = 0; variant < 12; variant++)
                Round(variant);
            if (pass % 13 == 0)
                Console.WriteLine(hash);
        }
    }
}
