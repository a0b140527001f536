using System.Numerics;

namespace System;

/// <summary>A 32-bit IEEE 754 floating-point number.</summary>
public readonly struct Single
    : IComparable, IComparable<float>, IEquatable<float>, ISpanFormattable, IPrimitiveFloat<float>, IPrimitive
{
    public const float MaxValue = 3.4028235E+38f;
    public const float MinValue = -MaxValue;
    public const float Epsilon = 1E-45f;
    public const float PositiveInfinity = 1.0f / 0.0f;
    public const float NegativeInfinity = -1.0f / 0.0f;
    public const float NaN = 0.0f / 0.0f;
    public const float NegativeZero = -0.0f;
    public const float E = MathF.E;
    public const float Pi = MathF.PI;
    public const float Tau = MathF.Tau;
    private const float SmallestNormal = 1.17549435E-38f;

    private readonly float _value;

    public TypeCode GetTypeCode() => TypeCode.Single;

    public static bool IsNaN(float f) => !(f <= PositiveInfinity);

    public static bool IsFinite(float f) => Math.Abs(f) < PositiveInfinity;

    public static bool IsInfinity(float f) => Math.Abs(f) == PositiveInfinity;

    public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;

    public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;

    public static bool IsNegative(float f) => BitConverter.SingleToInt32Bits(f) < 0;

    public static bool IsPositive(float value) => !IsNegative(value);

    public static bool IsNormal(float f) => IsFinite(f) && Math.Abs(f) >= SmallestNormal;

    public static bool IsSubnormal(float f) => f != 0 && Math.Abs(f) < SmallestNormal;

    public static bool IsInteger(float value) => IsFinite(value) && value == MathF.Truncate(value);

    public static bool IsEvenInteger(float value) => value % 2 == 0;

    public static bool IsOddInteger(float value) => Math.Abs(value % 2) == 1;

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<float>(value));

    /// <summary>Orders every value, with NaN before the rest.</summary>
    public int CompareTo(float value)
    {
        if (_value < value)
            return -1;
        if (_value > value)
            return 1;
        if (Equals(value))
            return 0;

        return IsNaN(_value) ? -1 : 1;
    }

    public override bool Equals(object obj) => obj is float other && Equals(other);

    public bool Equals(float obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));

    public override int GetHashCode()
    {
        // Values that are equal hash alike, though zero has two encodings and NaN many.
        float canonical = _value == 0 ? 0 : IsNaN(_value) ? PositiveInfinity : _value;
        return BitConverter.SingleToInt32Bits(canonical).GetHashCode();
    }

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        FloatFormatter.ToString(_value, FloatKind.Single, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        FloatFormatter.TryFormat(_value, FloatKind.Single, destination, out charsWritten, format, provider);

    public static float Parse(string s) => Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, null);

    public static float Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static float Parse(string s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static float Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static float Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static float Parse(
        ReadOnlySpan<char> s,
        NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        TryParse(s, style, provider, out float result) ? result : throw Errors.BadNumber(s);

    public static bool TryParse(string s, out float result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out float result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out float result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out float result)
    {
        bool parsed = FloatParser.TryParse(s, FloatKind.Single, style, provider, out double value);
        result = (float)value;
        return parsed;
    }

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

    public static float Exp(float x) => MathF.Exp(x);

    public static float Log(float x) => MathF.Log(x);

    public static float Log10(float x) => MathF.Log10(x);

    public static float Max(float x, float y) => MathF.Max(x, y);

    public static float Min(float x, float y) => MathF.Min(x, y);

    public static float Pow(float x, float y) => MathF.Pow(x, y);

    public static float Hypot(float x, float y) => (float)double.Hypot(x, y);

    public static float Lerp(float value1, float value2, float amount) => value1 * (1 - amount) + value2 * amount;

    public static float Asinh(float x) => MathF.Asinh(x);

    public static float Acosh(float x) => MathF.Acosh(x);

    public static float Atanh(float x) => MathF.Atanh(x);

    public static float BitIncrement(float x) => MathF.BitIncrement(x);

    public static float BitDecrement(float x) => MathF.BitDecrement(x);

    public static float Exp2(float x) => MathF.Pow(2, x);

    public static float Exp10(float x) => MathF.Pow(10, x);

    public static float Log(float x, float newBase) => MathF.Log(x, newBase);

    public static float FusedMultiplyAdd(float left, float right, float addend) =>
        MathF.FusedMultiplyAdd(left, right, addend);

    public static float Ieee754Remainder(float left, float right) => MathF.IEEERemainder(left, right);

    public static float ScaleB(float x, int n) => MathF.ScaleB(x, n);

    public static int ILogB(float x) => Math.ILogB(x);

    public static float Abs(float value) => Math.Abs(value);

    public static float Log2(float value) => MathF.Log2(value);

    public static int Sign(float value) => Math.Sign(value);

    public static float Atan2(float y, float x) => MathF.Atan2(y, x);

    public static float Round(float x, int digits) => MathF.Round(x, digits);

    public static float Round(float x, MidpointRounding mode) => MathF.Round(x, mode);

    public static float Round(float x, int digits, MidpointRounding mode) => MathF.Round(x, digits, mode);

    public static float CopySign(float value, float sign) => MathF.CopySign(value, sign);

    public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);

    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;

    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;

    public static float CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Throws);

    public static float CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Saturates);

    public static float CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Wraps);

    static double IPrimitiveFloat<float>.Widen(float value) => value;

    static float IPrimitiveFloat<float>.Narrow(double value) => (float)value;
}
