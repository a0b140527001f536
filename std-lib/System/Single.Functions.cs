using System.Numerics;

namespace System;

/// <summary>The functions of single precision.</summary>
public readonly partial struct Single
{
    public static float Sqrt(float x) => MathF.Sqrt(x);

    public static float Cbrt(float x) => MathF.Cbrt(x);

    public static float Floor(float x) => MathF.Floor(x);

    public static float Ceiling(float x) => MathF.Ceiling(x);

    public static float Truncate(float x) => MathF.Truncate(x);

    public static float Round(float x) => MathF.Round(x);

    public static float Sin(float x) => MathF.Sin(x);

    public static float Cos(float x) => MathF.Cos(x);

    public static float Tan(float x) => MathF.Tan(x);

    public static float Asin(float x) => MathF.Asin(x);

    public static float Acos(float x) => MathF.Acos(x);

    public static float Atan(float x) => MathF.Atan(x);

    public static float Sinh(float x) => MathF.Sinh(x);

    public static float Cosh(float x) => MathF.Cosh(x);

    public static float Tanh(float x) => MathF.Tanh(x);

    public static float Asinh(float x) => MathF.Asinh(x);

    public static float Acosh(float x) => MathF.Acosh(x);

    public static float Atanh(float x) => MathF.Atanh(x);

    public static float Exp(float x) => MathF.Exp(x);

    public static float Log(float x) => MathF.Log(x);

    public static float Log10(float x) => MathF.Log10(x);

    public static float Log2(float value) => MathF.Log2(value);

    public static float Log(float x, float newBase) => MathF.Log(x, newBase);

    public static float Pow(float x, float y) => MathF.Pow(x, y);

    public static float Atan2(float y, float x) => MathF.Atan2(y, x);

    public static float Exp2(float x) => Pow(2, x);

    public static float Exp10(float x) => Pow(10, x);

    public static float ExpM1(float x) => Exp(x) - 1;

    public static float Exp2M1(float x) => Exp2(x) - 1;

    public static float Exp10M1(float x) => Exp10(x) - 1;

    public static float LogP1(float x) => Log(x + 1);

    public static float Log2P1(float x) => Log2(x + 1);

    public static float Log10P1(float x) => Log10(x + 1);

    public static float SinPi(float x) => (float)RealFunctions.SinPi(x);

    public static float CosPi(float x) => (float)RealFunctions.CosPi(x);

    public static float TanPi(float x) => (float)RealFunctions.TanPi(x);

    public static float AsinPi(float x) => Asin(x) / Pi;

    public static float AcosPi(float x) => Acos(x) / Pi;

    public static float AtanPi(float x) => Atan(x) / Pi;

    public static float Atan2Pi(float y, float x) => Atan2(y, x) / Pi;

    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));

    public static (float SinPi, float CosPi) SinCosPi(float x) => (SinPi(x), CosPi(x));

    public static float RootN(float x, int n) => (float)RealFunctions.RootN(x, n);

    public static float Hypot(float x, float y) => (float)double.Hypot(x, y);

    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;

    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;

    public static float ReciprocalEstimate(float x) => 1 / x;

    public static float ReciprocalSqrtEstimate(float x) => 1 / Sqrt(x);

    public static float FusedMultiplyAdd(float left, float right, float addend) =>
        MathF.FusedMultiplyAdd(left, right, addend);

    public static float MultiplyAddEstimate(float left, float right, float addend) =>
        FusedMultiplyAdd(left, right, addend);

    public static float Lerp(float value1, float value2, float amount) =>
        MultiplyAddEstimate(value1, 1 - amount, value2 * amount);

    public static float Ieee754Remainder(float left, float right) => MathF.IEEERemainder(left, right);

    public static float ScaleB(float x, int n) => MathF.ScaleB(x, n);

    public static int ILogB(float x) => MathF.ILogB(x);

    public static float Abs(float value) => MathF.Abs(value);

    public static int Sign(float value) => MathF.Sign(value);

    public static float CopySign(float value, float sign) => MathF.CopySign(value, sign);

    public static float Round(float x, int digits) => MathF.Round(x, digits);

    public static float Round(float x, MidpointRounding mode) => MathF.Round(x, mode);

    public static float Round(float x, int digits, MidpointRounding mode) => MathF.Round(x, digits, mode);

    public static float Max(float x, float y) => Math.Max(x, y);

    public static float Min(float x, float y) => Math.Min(x, y);

    public static float MaxNative(float x, float y) => x > y ? x : y;

    public static float MinNative(float x, float y) => x < y ? x : y;

    public static float MaxNumber(float x, float y) => GenericMath.MaxNumber(x, y);

    public static float MinNumber(float x, float y) => GenericMath.MinNumber(x, y);

    public static float MaxMagnitude(float x, float y) => GenericMath.MaxMagnitude(x, y);

    public static float MinMagnitude(float x, float y) => GenericMath.MinMagnitude(x, y);

    public static float MaxMagnitudeNumber(float x, float y) => GenericMath.MaxMagnitudeNumber(x, y);

    public static float MinMagnitudeNumber(float x, float y) => GenericMath.MinMagnitudeNumber(x, y);

    public static float Clamp(float value, float min, float max) => GenericMath.Clamp(value, min, max);

    public static float ClampNative(float value, float min, float max) => GenericMath.ClampNative(value, min, max);

    public static float BitIncrement(float x) => MathF.BitIncrement(x);

    public static float BitDecrement(float x) => MathF.BitDecrement(x);

    public static TInteger ConvertToInteger<TInteger>(float value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static TInteger ConvertToIntegerNative<TInteger>(float value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);
}
