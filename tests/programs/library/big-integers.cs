// BigInteger across the boundaries between its representations.
using System;
using System.Globalization;
using System.Numerics;

static class Program
{
    static void Main()
    {
        BigInteger[] values =
        {
            0,
            -1,
            7,
            int.MinValue,
            uint.MaxValue,
            long.MinValue,
            ulong.MaxValue,
            BigInteger.Pow(-3, 71),
            BigInteger.One << 96
        };
        foreach (BigInteger x in values)
        {
            foreach (BigInteger y in values)
                Show(
                    x + y,
                    x - y,
                    x * y,
                    Try(() => x / y),
                    Try(() => x % y),
                    x & y,
                    x ^ y,
                    Math.Sign(x.CompareTo(y)),
                    BigInteger.GreatestCommonDivisor(x, y),
                    Try(() => BigInteger.ModPow(x, 5, y)));

            Show(
                x << 33,
                x >> 33,
                x >> 200,
                ~x,
                x.GetBitLength(),
                x.ToString("X"),
                x.ToString("N0"),
                x.ToString("E3"),
                x.ToString("D12"),
                (double)x,
                Try(() => (int)x),
                Try(() => (long)x),
                Try(() => (decimal)x),
                x.IsPowerOfTwo,
                new BigInteger(x.ToByteArray()) == x,
                BigInteger.Parse(x.ToString()) == x,
                BigInteger.Parse(x.ToString("x"), NumberStyles.HexNumber) == x);
        }

        Show(
            new BigInteger(-1e25),
            new BigInteger(12.9m),
            Try(() => BigInteger.Parse("1.5")),
            BigInteger.Parse(" -1000 "));
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
