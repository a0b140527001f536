// Integers of 128 bits, complex numbers and vectors.
using System;
using System.Numerics;

static class Program
{
    static void Main()
    {
        Int128[] values =
        {
            0,
            -1,
            1000000007,
            long.MinValue,
            new Int128(0x0123456789ABCDEF, 0xFEDCBA9876543210),
            Int128.MinValue
        };
        foreach (Int128 x in values)
        {
            foreach (Int128 y in values)
                Show(
                    x + y,
                    x - y,
                    x * y,
                    Try(() => x / y),
                    Try(() => (UInt128)x % (UInt128)y),
                    x < y,
                    (UInt128)x < (UInt128)y);

            Show(
                x << 3,
                x << 67,
                x >> 0,
                x >> 5,
                x >> 100,
                (UInt128)x >> 64,
                x.ToString("X"),
                x.ToString("N0"),
                (double)x,
                (int)x,
                Int128.LeadingZeroCount(x),
                Int128.Parse(x.ToString()) == x,
                Try(() => Int128.Abs(x)));
        }

        var z = new Complex(3, -4);
        Show(
            z * z,
            z / new Complex(1, 2),
            z / new Complex(2, 1),
            z.Magnitude,
            Complex.Sqrt(z),
            Complex.Sqrt(-4),
            Complex.Pow(z, 0.5).ToString("F6"),
            1 - z);
        var v = new Vector3(1, 2, 2);
        Show(
            v.Length(),
            Vector3.Cross(v, Vector3.UnitX),
            Vector3.Transform(v, Matrix4x4.CreateRotationY(1) * Matrix4x4.CreateTranslation(1, 0, 0)).ToString("F4"),
            Vector2.Reflect(Vector2.One, Vector2.UnitY),
            v[1],
            Try(() => v[3]));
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
