namespace System;

/// <summary>Elementary functions, and the comparisons of each numeric type.</summary>
public static class Math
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

    public static double MaxMagnitude(double x, double y) => Abs(x) > Abs(y) ? x : Abs(y) > Abs(x) ? y : Max(x, y);

    public static double MinMagnitude(double x, double y) => Abs(x) < Abs(y) ? x : Abs(y) < Abs(x) ? y : Min(x, y);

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

        double scale = PowerOfTen(digits);
        return Round(value * scale, mode) / scale;
    }

    /// <summary>Exact up to an exponent of 22.</summary>
    internal static double PowerOfTen(int exponent)
    {
        double power = 1;
        for (; exponent > 0; exponent--)
            power *= 10;

        return power;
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

    public static sbyte Abs(sbyte value) => value >= 0 ? value : checked((sbyte)-value);

    public static int Sign(sbyte value) => value < 0 ? -1 : value > 0 ? 1 : 0;

    public static short Abs(short value) => value >= 0 ? value : checked((short)-value);

    public static int Sign(short value) => value < 0 ? -1 : value > 0 ? 1 : 0;

    public static int Abs(int value) => value >= 0 ? value : checked(-value);

    public static int Sign(int value) => value < 0 ? -1 : value > 0 ? 1 : 0;

    public static long Abs(long value) => value >= 0 ? value : checked(-value);

    public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;

    public static nint Abs(nint value) => value >= 0 ? value : checked(-value);

    public static int Sign(nint value) => value < 0 ? -1 : value > 0 ? 1 : 0;

    public static int Sign(double value) =>
        value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0 : throw new ArithmeticException("NaN has no sign.");

    public static int Sign(float value) => Sign((double)value);

    public static sbyte Max(sbyte val1, sbyte val2) => val1 >= val2 ? val1 : val2;

    public static sbyte Min(sbyte val1, sbyte val2) => val1 <= val2 ? val1 : val2;

    public static byte Max(byte val1, byte val2) => val1 >= val2 ? val1 : val2;

    public static byte Min(byte val1, byte val2) => val1 <= val2 ? val1 : val2;

    public static short Max(short val1, short val2) => val1 >= val2 ? val1 : val2;

    public static short Min(short val1, short val2) => val1 <= val2 ? val1 : val2;

    public static ushort Max(ushort val1, ushort val2) => val1 >= val2 ? val1 : val2;

    public static ushort Min(ushort val1, ushort val2) => val1 <= val2 ? val1 : val2;

    public static int Max(int val1, int val2) => val1 >= val2 ? val1 : val2;

    public static int Min(int val1, int val2) => val1 <= val2 ? val1 : val2;

    public static uint Max(uint val1, uint val2) => val1 >= val2 ? val1 : val2;

    public static uint Min(uint val1, uint val2) => val1 <= val2 ? val1 : val2;

    public static long Max(long val1, long val2) => val1 >= val2 ? val1 : val2;

    public static long Min(long val1, long val2) => val1 <= val2 ? val1 : val2;

    public static ulong Max(ulong val1, ulong val2) => val1 >= val2 ? val1 : val2;

    public static ulong Min(ulong val1, ulong val2) => val1 <= val2 ? val1 : val2;

    public static nint Max(nint val1, nint val2) => val1 >= val2 ? val1 : val2;

    public static nint Min(nint val1, nint val2) => val1 <= val2 ? val1 : val2;

    public static nuint Max(nuint val1, nuint val2) => val1 >= val2 ? val1 : val2;

    public static nuint Min(nuint val1, nuint val2) => val1 <= val2 ? val1 : val2;

    public static decimal Max(decimal val1, decimal val2) => val1 >= val2 ? val1 : val2;

    public static decimal Min(decimal val1, decimal val2) => val1 < val2 ? val1 : val2;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static float Max(float val1, float val2)
    {
        if (val1 > val2)
            return val1;
        if (val1 == val2)
            return float.IsNegative(val1) ? val2 : val1;

        return float.IsNaN(val1) ? val1 : val2;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static float Min(float val1, float val2)
    {
        if (val1 < val2)
            return val1;
        if (val1 == val2)
            return float.IsNegative(val1) ? val1 : val2;

        return float.IsNaN(val1) ? val1 : val2;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Max(double val1, double val2)
    {
        if (val1 > val2)
            return val1;
        if (val1 == val2)
            return double.IsNegative(val1) ? val2 : val1;

        return double.IsNaN(val1) ? val1 : val2;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Min(double val1, double val2)
    {
        if (val1 < val2)
            return val1;
        if (val1 == val2)
            return double.IsNegative(val1) ? val1 : val2;

        return double.IsNaN(val1) ? val1 : val2;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static sbyte Clamp(sbyte value, sbyte min, sbyte max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static byte Clamp(byte value, byte min, byte max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static short Clamp(short value, short min, short max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ushort Clamp(ushort value, ushort min, ushort max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Clamp(int value, int min, int max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint Clamp(uint value, uint min, uint max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Clamp(long value, long min, long max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Clamp(ulong value, ulong min, ulong max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nint Clamp(nint value, nint min, nint max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static nuint Clamp(nuint value, nuint min, nuint max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static decimal Clamp(decimal value, decimal min, decimal max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static float Clamp(float value, float min, float max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Clamp(double value, double min, double max)
    {
        if (min > max)
            Throw.InvertedRange();

        return value < min ? min : value > max ? max : value;
    }
}
