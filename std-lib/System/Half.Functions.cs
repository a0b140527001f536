using System.Numerics;

namespace System;

/// <summary>The functions of half precision.</summary>
public readonly partial struct Half
{
    public static Half Sqrt(Half x) => (Half)float.Sqrt((float)x);

    public static Half Cbrt(Half x) => (Half)float.Cbrt((float)x);

    public static Half Floor(Half x) => (Half)float.Floor((float)x);

    public static Half Ceiling(Half x) => (Half)float.Ceiling((float)x);

    public static Half Truncate(Half x) => (Half)float.Truncate((float)x);

    public static Half Round(Half x) => (Half)float.Round((float)x);

    public static Half Sin(Half x) => (Half)float.Sin((float)x);

    public static Half Cos(Half x) => (Half)float.Cos((float)x);

    public static Half Tan(Half x) => (Half)float.Tan((float)x);

    public static Half Asin(Half x) => (Half)float.Asin((float)x);

    public static Half Acos(Half x) => (Half)float.Acos((float)x);

    public static Half Atan(Half x) => (Half)float.Atan((float)x);

    public static Half Sinh(Half x) => (Half)float.Sinh((float)x);

    public static Half Cosh(Half x) => (Half)float.Cosh((float)x);

    public static Half Tanh(Half x) => (Half)float.Tanh((float)x);

    public static Half Asinh(Half x) => (Half)float.Asinh((float)x);

    public static Half Acosh(Half x) => (Half)float.Acosh((float)x);

    public static Half Atanh(Half x) => (Half)float.Atanh((float)x);

    public static Half Exp(Half x) => (Half)float.Exp((float)x);

    public static Half Log(Half x) => (Half)float.Log((float)x);

    public static Half Log10(Half x) => (Half)float.Log10((float)x);

    public static Half Log2(Half value) => (Half)float.Log2((float)value);

    public static Half Log(Half x, Half newBase) => (Half)float.Log((float)x, (float)newBase);

    public static Half Pow(Half x, Half y) => (Half)float.Pow((float)x, (float)y);

    public static Half Atan2(Half y, Half x) => (Half)float.Atan2((float)y, (float)x);

    public static Half Exp2(Half x) => (Half)float.Exp2((float)x);

    public static Half Exp10(Half x) => (Half)float.Exp10((float)x);

    public static Half ExpM1(Half x) => (Half)float.ExpM1((float)x);

    public static Half Exp2M1(Half x) => (Half)float.Exp2M1((float)x);

    public static Half Exp10M1(Half x) => (Half)float.Exp10M1((float)x);

    public static Half LogP1(Half x) => (Half)float.LogP1((float)x);

    public static Half Log2P1(Half x) => (Half)float.Log2P1((float)x);

    public static Half Log10P1(Half x) => (Half)float.Log10P1((float)x);

    public static Half SinPi(Half x) => (Half)float.SinPi((float)x);

    public static Half CosPi(Half x) => (Half)float.CosPi((float)x);

    public static Half TanPi(Half x) => (Half)float.TanPi((float)x);

    public static Half AsinPi(Half x) => (Half)float.AsinPi((float)x);

    public static Half AcosPi(Half x) => (Half)float.AcosPi((float)x);

    public static Half AtanPi(Half x) => (Half)float.AtanPi((float)x);

    public static Half Atan2Pi(Half y, Half x) => (Half)float.Atan2Pi((float)y, (float)x);

    public static (Half Sin, Half Cos) SinCos(Half x) => (Sin(x), Cos(x));

    public static (Half SinPi, Half CosPi) SinCosPi(Half x) => (SinPi(x), CosPi(x));

    public static Half RootN(Half x, int n) => (Half)float.RootN((float)x, n);

    public static Half Hypot(Half x, Half y) => (Half)float.Hypot((float)x, (float)y);

    public static Half DegreesToRadians(Half degrees) => (Half)float.DegreesToRadians((float)degrees);

    public static Half RadiansToDegrees(Half radians) => (Half)float.RadiansToDegrees((float)radians);

    public static Half ReciprocalEstimate(Half x) => (Half)float.ReciprocalEstimate((float)x);

    public static Half ReciprocalSqrtEstimate(Half x) => (Half)float.ReciprocalSqrtEstimate((float)x);

    public static Half FusedMultiplyAdd(Half left, Half right, Half addend) =>
        (Half)float.FusedMultiplyAdd((float)left, (float)right, (float)addend);

    public static Half MultiplyAddEstimate(Half left, Half right, Half addend) =>
        (Half)float.MultiplyAddEstimate((float)left, (float)right, (float)addend);

    public static Half Lerp(Half value1, Half value2, Half amount) =>
        (Half)float.Lerp((float)value1, (float)value2, (float)amount);

    public static Half Ieee754Remainder(Half left, Half right) =>
        (Half)float.Ieee754Remainder((float)left, (float)right);

    public static Half ScaleB(Half x, int n) => (Half)float.ScaleB((float)x, n);

    public static int ILogB(Half x) => float.ILogB((float)x);

    public static Half Abs(Half value) => (Half)float.Abs((float)value);

    public static int Sign(Half value) => float.Sign((float)value);

    public static Half CopySign(Half value, Half sign) => (Half)float.CopySign((float)value, (float)sign);

    public static Half Round(Half x, int digits) => (Half)float.Round((float)x, digits);

    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round((float)x, mode);

    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round((float)x, digits, mode);

    public static Half Max(Half x, Half y) => (Half)float.Max((float)x, (float)y);

    public static Half Min(Half x, Half y) => (Half)float.Min((float)x, (float)y);

    public static Half MaxNative(Half x, Half y) => x > y ? x : y;

    public static Half MinNative(Half x, Half y) => x < y ? x : y;

    public static Half MaxNumber(Half x, Half y) => GenericMath.MaxNumber(x, y);

    public static Half MinNumber(Half x, Half y) => GenericMath.MinNumber(x, y);

    public static Half MaxMagnitude(Half x, Half y) => GenericMath.MaxMagnitude(x, y);

    public static Half MinMagnitude(Half x, Half y) => GenericMath.MinMagnitude(x, y);

    public static Half MaxMagnitudeNumber(Half x, Half y) => GenericMath.MaxMagnitudeNumber(x, y);

    public static Half MinMagnitudeNumber(Half x, Half y) => GenericMath.MinMagnitudeNumber(x, y);

    public static Half Clamp(Half value, Half min, Half max) => GenericMath.Clamp(value, min, max);

    public static Half ClampNative(Half value, Half min, Half max) => GenericMath.ClampNative(value, min, max);

    public static TInteger ConvertToInteger<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static TInteger ConvertToIntegerNative<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);
}
