using System.Numerics;

namespace System.Linq;

/// <summary>Sums and extremes of integers that lie in memory, as loops that the JIT turns into vector code.</summary>
internal static class Reduction
{
    private const int BlockLength = 512;

    /// <summary>A sum that throws if any of its partial sums overflows.</summary>
    public static int Sum(ReadOnlySpan<int> items)
    {
        int sum = 0;
        while (items.Length >= BlockLength)
        {
            sum = AddBlock(sum, items[..BlockLength]);
            items = items[BlockLength..];
        }

        return AddEach(sum, items);
    }

    public static T AddEach<T>(T sum, ReadOnlySpan<T> items) where T : IBinaryInteger<T>
    {
        foreach (T item in items)
            sum = checked(sum + item);

        return sum;
    }

    public static T Min<T>(ReadOnlySpan<T> items) where T : IBinaryInteger<T>
    {
        T least = items[0];
        foreach (T item in items)
            least = T.Min(least, item);

        return least;
    }

    public static T Max<T>(ReadOnlySpan<T> items) where T : IBinaryInteger<T>
    {
        T greatest = items[0];
        foreach (T item in items)
            greatest = T.Max(greatest, item);

        return greatest;
    }

    // Checked additions have no vector form, but the block's extremes bound every partial sum.
    private static int AddBlock(int sum, ReadOnlySpan<int> block)
    {
        int total = 0, least = 0, greatest = 0;
        foreach (int item in block)
        {
            total += item;
            least = Math.Min(least, item);
            greatest = Math.Max(greatest, item);
        }

        bool fits = sum + (long)least * BlockLength >= int.MinValue
            && sum + (long)greatest * BlockLength <= int.MaxValue;
        return fits ? sum + total : AddEach(sum, block);
    }
}
