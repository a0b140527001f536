namespace System;

/// <summary>Elementary functions of single precision.</summary>
public static class MathF
{
    public const float E = 2.7182817f;
    public const float PI = 3.1415927f;
    public const float Tau = 6.2831855f;

    [Intrinsic]
    public static extern float Sqrt(float x);

    [Intrinsic]
    public static extern float Floor(float x);

    [Intrinsic]
    public static extern float Ceiling(float x);

    [Intrinsic]
    public static extern float Truncate(float x);

    [Intrinsic]
    public static extern float Round(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Sin(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cos(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Tan(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Asin(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Acos(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atan(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Sinh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cosh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Tanh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Asinh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Acosh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atanh(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Exp(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log2(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Log10(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Cbrt(float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Pow(float x, float y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float Atan2(float y, float x);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern float FusedMultiplyAdd(float x, float y, float z);

    public static float Log(float x, float y) =>
        y == 1 || (x != 1 && (y == 0 || float.IsPositiveInfinity(y))) ? float.NaN : Log(x) / Log(y);

    public static float Abs(float x) => Math.Abs(x);

    public static int Sign(float x) => Math.Sign(x);

    public static float Max(float x, float y) => Math.Max(x, y);

    public static float Min(float x, float y) => Math.Min(x, y);

    public static float CopySign(float x, float y) => float.IsNegative(y) ? -Abs(x) : Abs(x);

    public static float IEEERemainder(float x, float y) => (float)Math.IEEERemainder(x, y);

    public static float ScaleB(float x, int n) => (float)Math.ScaleB(x, n);

    public static int ILogB(float x) => Math.ILogB(x);

    public static float MaxMagnitude(float x, float y) => float.MaxMagnitude(x, y);

    public static float MinMagnitude(float x, float y) => float.MinMagnitude(x, y);

    public static float ReciprocalEstimate(float x) => 1 / x;

    public static float ReciprocalSqrtEstimate(float x) => 1 / Sqrt(x);

    public static (float Sin, float Cos) SinCos(float x) => new(Sin(x), Cos(x));

    public static float BitIncrement(float x)
    {
        if (!(x < float.PositiveInfinity))
            return x;
        if (x == 0)
            return float.Epsilon;

        return BitConverter.Int32BitsToSingle(BitConverter.SingleToInt32Bits(x) + (x < 0 ? -1 : 1));
    }

    public static float BitDecrement(float x) => -BitIncrement(-x);

    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static float Round(float x, MidpointRounding mode) => (float)Math.Round(x, mode);

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        Require.InRange(digits, 0, 6, nameof(digits));
        if (!(Abs(x) < 1e8f))
            return x;

        float scale = (float)PowersOfTen.Real[digits];
        return Round(x * scale, mode) / scale;
    }
}
