// Each operation at the edges of its range, in methods that run too little to be optimised.
using System;
using System.Linq;
using System.Numerics;
using System.Threading;

class Program
{
    static void Main()
    {
        double[] reals =
        [
            double.NaN, double.NegativeInfinity, -1e19, -2147483649, -2.5, -0.0, 0.5, 1.5, 2147483647.5, 4294967296,
            9223372036854775808, 18446744073709549568, 18446744073709551616.0, double.PositiveInfinity,
        ];
        foreach (double x in reals)
        {
            float y = (float)x;
            Console.WriteLine($"{(int)x} {(uint)x} {(long)x} {(ulong)x} {(int)y} {(uint)y} {(long)y} {(ulong)y}");
            Console.WriteLine($"{-x} {Math.Abs(y)} {Math.Round(x)} {MathF.Floor(y)} {Math.Ceiling(x)} {MathF.Truncate(y)}");
            Console.WriteLine(string.Concat(new[] { x < 1.5, x <= 1.5, x == 1.5, x != 1.5, !(y > 1.5f), y >= 1.5f }.Select(Bit)));
        }

        foreach (ulong n in new ulong[] { 0, 1, 0x8000_0000, 0xffff_ffff, 1UL << 63, (1UL << 63) + 1025, ulong.MaxValue })
        {
            uint m = (uint)n;
            Console.WriteLine($"{(double)n:R} {(float)n:R} {(double)m} {(float)(int)m} {(sbyte)n} {(ushort)n} {(long)(int)n}");
            Console.WriteLine($"{BitOperations.LeadingZeroCount(n)} {BitOperations.LeadingZeroCount(m)} {BitOperations.PopCount(n)}");
            Console.WriteLine($"{BitOperations.TrailingZeroCount(n)} {BitOperations.TrailingZeroCount(m)} {Math.BigMul(n, n, out _)}");
            Console.WriteLine($"{n / 7} {(long)n / 7} {m % 7} {(int)m % 7} {5L << (int)m} {(long)n >> 65} {(int)m >>> 33}");
            Console.WriteLine(string.Concat(
                Overflows(() => checked(n + n)), Overflows(() => checked(m * m)), Overflows(() => checked(5 - n)),
                Overflows(() => checked((long)n * 2)), Overflows(() => checked(0 - (int)m))));
        }

        Console.WriteLine(Mix(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 1L << 40));
        long shared = 5;
        Console.WriteLine($"{Interlocked.Add(ref shared, 2)} {Interlocked.CompareExchange(ref shared, 9, 7)} {Interlocked.Exchange(ref shared, 1)}");
    }

    static char Bit(bool value) => value ? '1' : '0';

    static char Overflows<T>(Func<T> operation)
    {
        try
        {
            operation();
            return '-';
        }
        catch (OverflowException)
        {
            return 'O';
        }
    }

    // More of each kind than there are registers, and a result that fills all four of its own.
    static (double, int, float, long) Mix(
        int a, double b, long c, float d, byte e, double f, short g, double h, int i,
        double j, int k, float l, long m, double n, double o, float p, double q, long r) =>
        (b + 10 * f + 100 * h + 1000 * j + n * o - q, a + 10 * e + 100 * g + 1000 * i + 10000 * k, d * l - p, c + m * r);
}
