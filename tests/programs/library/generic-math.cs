// Generic math over each built-in number: operators, tests and conversions.
using System;
using System.Numerics;

static class Program
{
    static void Main()
    {
        Integer<sbyte>();
        Integer<byte>();
        Integer<short>();
        Integer<int>();
        Integer<uint>();
        Integer<long>();
        Integer<ulong>();
        Integer<nint>();
        Integer<Int128>();
        Integer<UInt128>();
        Number<BigInteger>();
        Number<decimal>();
        Real<float>();
        Real<double>();
        Show(float.CreateChecked((1L << 60) + (1L << 36) + 1), float.CreateChecked((1UL << 63) + (1UL << 39) + 1));
    }

    static void Number<T>() where T : INumber<T>
    {
        T a = T.Parse("100", null);
        T b = T.CreateChecked(7);
        Show(
            typeof(T).Name,
            a + b,
            b - a,
            a * b,
            a / b,
            a % b,
            -b,
            Try(() => checked(a * a)),
            Try(() => checked(b - a)),
            a < b,
            T.Max(a, b),
            T.MaxMagnitude(a, -b),
            T.Sign(b),
            T.IsOddInteger(b),
            T.IsNegative(-b),
            T.Clamp(a, T.Zero, b),
            T.Radix);
        Convert<T, int>(-300);
        Convert<T, ulong>(ulong.MaxValue);
        Convert<T, double>(-2.75);
        Convert<T, double>(1e40);
        Show(T.IsZero(T.CreateSaturating(float.NaN)), Try(() => T.CreateChecked(float.NaN)));
        Convert<T, BigInteger>((BigInteger.One << 130) + 5);
    }

    static void Convert<T, TFrom>(TFrom value) where T : INumber<T> where TFrom : INumber<TFrom> =>
        Show(
            "",
            Try(() => T.CreateChecked(value)),
            Try(() => T.CreateSaturating(value)),
            Try(() => T.CreateTruncating(value)));

    static void Integer<T>() where T : IBinaryInteger<T>, IMinMaxValue<T>
    {
        Number<T>();
        T x = T.MaxValue - T.CreateChecked(4);
        Show(
            T.MinValue,
            T.MaxValue,
            x << 3,
            ~x >> 1,
            ~x >>> 1,
            x & T.One,
            x / T.CreateChecked(3),
            x > T.One,
            T.PopCount(x),
            T.LeadingZeroCount(x),
            T.Log2(x),
            T.RotateLeft(x, 3),
            x.GetShortestBitLength(),
            x.GetByteCount(),
            Try(() => T.Abs(T.MinValue)));
    }

    static void Real<T>() where T : IFloatingPointIeee754<T>, IMinMaxValue<T>
    {
        Number<T>();
        Show(
            T.MinValue,
            T.Epsilon,
            T.Sqrt(T.Pi),
            T.Round(T.E, 2),
            T.NaN == T.NaN,
            T.IsZero(T.NegativeZero),
            T.MaxNumber(T.NaN, T.One),
            T.NegativeOne / T.Zero);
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
