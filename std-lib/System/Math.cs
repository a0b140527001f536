namespace System;

/// <summary>Elementary functions.</summary>
public static partial class Math
{
    public const double E = 2.718281828459045;
    public const double PI = 3.141592653589793;
    public const double Tau = 6.283185307179586;

    [Intrinsic]
    public static extern double Sqrt(double d);

    [Intrinsic]
    public static extern double Abs(double value);

    [Intrinsic]
    public static extern float Abs(float value);

    [Intrinsic]
    public static extern double Floor(double d);

    [Intrinsic]
    public static extern double Ceiling(double a);

    [Intrinsic]
    public static extern double Truncate(double d);

    [Intrinsic]
    public static extern double Round(double a);

    [Intrinsic]
    internal static extern ulong MultiplyHigh(ulong a, ulong b);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Sin(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cos(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Tan(double a);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Asin(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Acos(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atan(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Sinh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cosh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Tanh(double value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Asinh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Acosh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atanh(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Exp(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log2(double x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Log10(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Cbrt(double d);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Pow(double x, double y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Atan2(double y, double x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double FusedMultiplyAdd(double x, double y, double z);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double ScaleB(double x, int n);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ILogB(double x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double IEEERemainder(double x, double y);

    public static double Log(double a, double newBase) =>
        newBase == 1 || (a != 1 && (newBase == 0 || double.IsPositiveInfinity(newBase)))
            ? double.NaN
            : Log(a) / Log(newBase);

    public static double CopySign(double x, double y) => double.IsNegative(y) ? -Abs(x) : Abs(x);

    public static double BitIncrement(double x)
    {
        if (!(x < double.PositiveInfinity))
            return x;
        if (x == 0)
            return double.Epsilon;

        return BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(x) + (x < 0 ? -1 : 1));
    }

    public static (double Sin, double Cos) SinCos(double x) => new(Sin(x), Cos(x));

    public static double ReciprocalEstimate(double d) => 1 / d;

    public static double ReciprocalSqrtEstimate(double d) => 1 / Sqrt(d);

    public static double MaxMagnitude(double x, double y) => double.MaxMagnitude(x, y);

    public static double MinMagnitude(double x, double y) => double.MinMagnitude(x, y);

    public static double BitDecrement(double x) => -BitIncrement(-x);

    public static double Round(double value, int digits) => Round(value, digits, MidpointRounding.ToEven);

    public static double Round(double value, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(value),
        // Adding the largest number below a half cannot carry a value that is just under a midpoint across it.
        MidpointRounding.AwayFromZero => Truncate(value + CopySign(0.49999999999999994, value)),
        MidpointRounding.ToZero => Truncate(value),
        MidpointRounding.ToNegativeInfinity => Floor(value),
        MidpointRounding.ToPositiveInfinity => Ceiling(value),
        _ => throw Errors.UnknownOption(nameof(mode)),
    };

    public static double Round(double value, int digits, MidpointRounding mode)
    {
        Require.InRange(digits, 0, 15, nameof(digits));
        if (!(Abs(value) < 1e16))
            return value;

        double scale = PowersOfTen.Real[digits];
        return Round(value * scale, mode) / scale;
    }

    public static decimal Abs(decimal value) => decimal.Abs(value);

    public static decimal Floor(decimal d) => decimal.Floor(d);

    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);

    public static decimal Truncate(decimal d) => decimal.Truncate(d);

    public static decimal Round(decimal d) => decimal.Round(d);

    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);

    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static int Sign(decimal value) => decimal.Sign(value);

    public static long BigMul(int a, int b) => (long)a * b;

    public static ulong BigMul(uint a, uint b) => (ulong)a * b;

    public static Int128 BigMul(long a, long b) => new((ulong)BigMul(a, b, out long low), (ulong)low);

    public static UInt128 BigMul(ulong a, ulong b) => new(MultiplyHigh(a, b), a * b);

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return MultiplyHigh(a, b);
    }

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        return (long)MultiplyHigh((ulong)a, (ulong)b) - ((a >> 63) & b) - ((b >> 63) & a);
    }

    public static int DivRem(int a, int b, out int result)
    {
        int quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }

    public static long DivRem(long a, long b, out long result)
    {
        long quotient = a / b;
        result = a - quotient * b;
        return quotient;
    }

    public static (int Quotient, int Remainder) DivRem(int left, int right) => new(left / right, left % right);

    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => new(left / right, left % right);

    public static (long Quotient, long Remainder) DivRem(long left, long right) => new(left / right, left % right);

    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => new(left / right, left % right);

    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => new(left / right, left % right);

    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => new(left / right, left % right);

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) =>
        new((sbyte)(left / right), (sbyte)(left % right));

    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) =>
        new((byte)(left / right), (byte)(left % right));

    public static (short Quotient, short Remainder) DivRem(short left, short right) =>
        new((short)(left / right), (short)(left % right));

    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) =>
        new((ushort)(left / right), (ushort)(left % right));
}
