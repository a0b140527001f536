// Decimal arithmetic: scales, rounding and overflow.
using System;

static class Program
{
    static void Main()
    {
        decimal[] values =
        {
            0m,
            0.00m,
            1m,
            -1.50m,
            3m,
            0.1m,
            2.5m,
            1234567.891m,
            -0.0000000000000000000000000001m,
            7.9228162514264337593543950335m,
            18446744073709551616m,
            decimal.MaxValue
        };
        foreach (decimal x in values)
        {
            foreach (decimal y in values)
                Show(
                    Try(() => x + y),
                    Try(() => x - y),
                    Try(() => x * y),
                    Try(() => x / y),
                    Try(() => x % y),
                    x.CompareTo(y));

            Show(
                Math.Round(x),
                Math.Round(x, 1, MidpointRounding.AwayFromZero),
                Math.Floor(x),
                Math.Ceiling(x),
                Math.Truncate(x),
                (double)x,
                (float)x,
                Try(() => (int)x),
                Try(() => (long)x),
                Try(() => (ulong)x),
                string.Join(",", decimal.GetBits(x)));
        }

        foreach (double x in new[] { 0.1, 1.0 / 3, 1e20, 1e-30, -123.456, 1e29, double.NaN })
            Show(Try(() => (decimal)x), Try(() => (decimal)(float)x));

        Show(1.0m == 1.00m, 1.0m.GetHashCode() == 1.00m.GetHashCode());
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
