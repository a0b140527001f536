// Math, rounding, bit operations and seeded random numbers.
using System;
using System.Numerics;

static class Program
{
    static void Main()
    {
        foreach (double x in new[] { 0, -0.0, 0.5, 1.5, 2.5, -2.5, 2.675, 1e17, double.NaN, double.PositiveInfinity })
        {
            Show(
                Math.Round(x),
                Math.Round(x, MidpointRounding.AwayFromZero),
                Math.Round(x, 2),
                Math.Floor(x),
                Math.Ceiling(x),
                Math.Truncate(x),
                Math.Max(x, 0),
                Math.Min(x, 0),
                Try(() => Math.Sign(x)),
                Math.BitIncrement(x),
                Math.BitDecrement(x),
                x.CompareTo(0.5),
                x.Equals(-x));
            Show(
                Math.Sqrt(x),
                Math.Pow(x, 3),
                Math.Exp(x),
                Math.Log(x),
                Math.Log(x, 3),
                Math.Log2(x),
                Math.Sin(x),
                Math.Atan2(x, -1),
                Math.Asinh(x),
                Math.Round(Math.Cbrt(x), 6),
                Math.IEEERemainder(x, 2),
                Math.ILogB(x),
                MathF.Cos((float)x),
                MathF.Round((float)x, 1));
        }

        Show(
            Try(() => Math.Abs(int.MinValue)),
            Try(() => Math.Abs(sbyte.MinValue)),
            Try(() => Math.Clamp(1, 2, 0)),
            Math.Clamp(9, 0, 5),
            Math.DivRem(-7, 2, out int rest),
            rest,
            Math.BigMul(-3L << 40, 5L << 40, out long low),
            low,
            Try(() => Math.Round(1.0, 16)));
        foreach (uint bits in new[] { 0u, 1u, 96u, 0x80000001u })
            Show(
                BitOperations.PopCount(bits),
                BitOperations.LeadingZeroCount(bits),
                BitOperations.TrailingZeroCount(bits),
                BitOperations.Log2(bits),
                BitOperations.RotateLeft(bits, 5),
                BitOperations.RoundUpToPowerOf2(bits),
                byte.LeadingZeroCount((byte)bits),
                short.TrailingZeroCount((short)bits));

        foreach (int seed in new[] { 0, 1, 42, -7, int.MaxValue, int.MinValue })
        {
            var random = new Random(seed);
            var bytes = new byte[4];
            random.NextBytes(bytes);
            random.Shuffle(bytes);
            Show(
                random.Next(),
                random.Next(100),
                random.Next(-5, 5),
                random.Next(int.MinValue, int.MaxValue),
                random.NextDouble(),
                random.NextInt64(),
                random.NextInt64(1000),
                random.NextSingle(),
                BitConverter.ToString(bytes));
        }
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
