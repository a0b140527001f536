namespace System.Numerics;

/// <summary>The functions of IEEE 754 that the C library lacks. Narrower types round the results.</summary>
internal static class RealFunctions
{
    public static double SinPi(double x)
    {
        double turn = Math.IEEERemainder(x, 2);
        double folded = Math.Abs(turn) > 0.5 ? Math.CopySign(1, turn) - turn : turn;
        if (folded == 0)
            return Math.CopySign(0, x);

        return Math.Abs(folded) <= 0.25
            ? Math.Sin(Math.PI * folded)
            : Math.CopySign(Math.Cos(Math.PI * (0.5 - Math.Abs(folded))), folded);
    }

    public static double CosPi(double x)
    {
        double turn = Math.Abs(Math.IEEERemainder(x, 2));
        return turn < 0.25 ? Math.Cos(Math.PI * turn) : SinPi(0.5 - turn);
    }

    public static double TanPi(double x)
    {
        double turn = Math.IEEERemainder(x, 1);
        return turn != 0 && Math.Abs(turn) <= 0.25 ? Math.Tan(Math.PI * turn) : SinPi(x) / CosPi(x);
    }

    public static double RootN(double x, int n) => n switch
    {
        0 => double.NaN,
        2 => x == 0 ? 0 : Math.Sqrt(x),
        3 => Math.Cbrt(x),
        _ when int.IsOddInteger(n) => Math.CopySign(Math.Pow(Math.Abs(x), 1.0 / n), x),
        _ => x < 0 ? double.NaN : Math.Pow(Math.Abs(x), 1.0 / n),
    };

    public static bool IsPow2(double x) => x > 0 && Math.ScaleB(x, -Math.ILogB(x)) == 1;
}
