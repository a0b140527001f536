using System.Numerics;

namespace System;

/// <summary>The functions of double precision.</summary>
public readonly partial struct Double
{
    public static double Sqrt(double x) => Math.Sqrt(x);

    public static double Cbrt(double x) => Math.Cbrt(x);

    public static double Floor(double x) => Math.Floor(x);

    public static double Ceiling(double x) => Math.Ceiling(x);

    public static double Truncate(double x) => Math.Truncate(x);

    public static double Round(double x) => Math.Round(x);

    public static double Sin(double x) => Math.Sin(x);

    public static double Cos(double x) => Math.Cos(x);

    public static double Tan(double x) => Math.Tan(x);

    public static double Asin(double x) => Math.Asin(x);

    public static double Acos(double x) => Math.Acos(x);

    public static double Atan(double x) => Math.Atan(x);

    public static double Sinh(double x) => Math.Sinh(x);

    public static double Cosh(double x) => Math.Cosh(x);

    public static double Tanh(double x) => Math.Tanh(x);

    public static double Asinh(double x) => Math.Asinh(x);

    public static double Acosh(double x) => Math.Acosh(x);

    public static double Atanh(double x) => Math.Atanh(x);

    public static double Exp(double x) => Math.Exp(x);

    public static double Log(double x) => Math.Log(x);

    public static double Log10(double x) => Math.Log10(x);

    public static double Log2(double value) => Math.Log2(value);

    public static double Log(double x, double newBase) => Math.Log(x, newBase);

    public static double Pow(double x, double y) => Math.Pow(x, y);

    public static double Atan2(double y, double x) => Math.Atan2(y, x);

    public static double Exp2(double x) => Pow(2, x);

    public static double Exp10(double x) => Pow(10, x);

    public static double ExpM1(double x) => Exp(x) - 1;

    public static double Exp2M1(double x) => Exp2(x) - 1;

    public static double Exp10M1(double x) => Exp10(x) - 1;

    public static double LogP1(double x) => Log(x + 1);

    public static double Log2P1(double x) => Log2(x + 1);

    public static double Log10P1(double x) => Log10(x + 1);

    public static double SinPi(double x) => RealFunctions.SinPi(x);

    public static double CosPi(double x) => RealFunctions.CosPi(x);

    public static double TanPi(double x) => RealFunctions.TanPi(x);

    public static double AsinPi(double x) => Asin(x) / Pi;

    public static double AcosPi(double x) => Acos(x) / Pi;

    public static double AtanPi(double x) => Atan(x) / Pi;

    public static double Atan2Pi(double y, double x) => Atan2(y, x) / Pi;

    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));

    public static (double SinPi, double CosPi) SinCosPi(double x) => (SinPi(x), CosPi(x));

    public static double RootN(double x, int n) => RealFunctions.RootN(x, n);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Hypot(double x, double y);

    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;

    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;

    public static double ReciprocalEstimate(double x) => 1 / x;

    public static double ReciprocalSqrtEstimate(double x) => 1 / Sqrt(x);

    public static double FusedMultiplyAdd(double left, double right, double addend) =>
        Math.FusedMultiplyAdd(left, right, addend);

    public static double MultiplyAddEstimate(double left, double right, double addend) =>
        FusedMultiplyAdd(left, right, addend);

    public static double Lerp(double value1, double value2, double amount) =>
        MultiplyAddEstimate(value1, 1 - amount, value2 * amount);

    public static double Ieee754Remainder(double left, double right) => Math.IEEERemainder(left, right);

    public static double ScaleB(double x, int n) => Math.ScaleB(x, n);

    public static int ILogB(double x) => Math.ILogB(x);

    public static double Abs(double value) => Math.Abs(value);

    public static int Sign(double value) => Math.Sign(value);

    public static double CopySign(double value, double sign) => Math.CopySign(value, sign);

    public static double Round(double x, int digits) => Math.Round(x, digits);

    public static double Round(double x, MidpointRounding mode) => Math.Round(x, mode);

    public static double Round(double x, int digits, MidpointRounding mode) => Math.Round(x, digits, mode);

    public static double Max(double x, double y) => Math.Max(x, y);

    public static double Min(double x, double y) => Math.Min(x, y);

    public static double MaxNative(double x, double y) => x > y ? x : y;

    public static double MinNative(double x, double y) => x < y ? x : y;

    public static double MaxNumber(double x, double y) => GenericMath.MaxNumber(x, y);

    public static double MinNumber(double x, double y) => GenericMath.MinNumber(x, y);

    public static double MaxMagnitude(double x, double y) => GenericMath.MaxMagnitude(x, y);

    public static double MinMagnitude(double x, double y) => GenericMath.MinMagnitude(x, y);

    public static double MaxMagnitudeNumber(double x, double y) => GenericMath.MaxMagnitudeNumber(x, y);

    public static double MinMagnitudeNumber(double x, double y) => GenericMath.MinMagnitudeNumber(x, y);

    public static double Clamp(double value, double min, double max) => GenericMath.Clamp(value, min, max);

    public static double ClampNative(double value, double min, double max) => GenericMath.ClampNative(value, min, max);

    public static double BitIncrement(double x) => Math.BitIncrement(x);

    public static double BitDecrement(double x) => Math.BitDecrement(x);

    public static TInteger ConvertToInteger<TInteger>(double value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static TInteger ConvertToIntegerNative<TInteger>(double value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);
}
