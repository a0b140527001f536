using System.Numerics;

namespace System;

/// <summary>A 64-bit IEEE 754 floating-point number.</summary>
public readonly struct Double
    : IComparable, IComparable<double>, IEquatable<double>, ISpanFormattable, IPrimitiveFloat<double>, IPrimitive
{
    public const double MaxValue = 1.7976931348623157E+308;
    public const double MinValue = -MaxValue;
    public const double Epsilon = 5E-324;
    public const double PositiveInfinity = 1.0 / 0.0;
    public const double NegativeInfinity = -1.0 / 0.0;
    public const double NaN = 0.0 / 0.0;
    public const double NegativeZero = -0.0;
    public const double E = Math.E;
    public const double Pi = Math.PI;
    public const double Tau = Math.Tau;
    private const double SmallestNormal = 2.2250738585072014E-308;

    private readonly double _value;

    public TypeCode GetTypeCode() => TypeCode.Double;

    public static bool IsNaN(double d) => !(d <= PositiveInfinity);

    public static bool IsFinite(double d) => Math.Abs(d) < PositiveInfinity;

    public static bool IsInfinity(double d) => Math.Abs(d) == PositiveInfinity;

    public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;

    public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;

    public static bool IsNegative(double d) => BitConverter.DoubleToInt64Bits(d) < 0;

    public static bool IsPositive(double value) => !IsNegative(value);

    public static bool IsNormal(double d) => IsFinite(d) && Math.Abs(d) >= SmallestNormal;

    public static bool IsSubnormal(double d) => d != 0 && Math.Abs(d) < SmallestNormal;

    public static bool IsInteger(double value) => IsFinite(value) && value == Math.Truncate(value);

    public static bool IsEvenInteger(double value) => value % 2 == 0;

    public static bool IsOddInteger(double value) => Math.Abs(value % 2) == 1;

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<double>(value));

    /// <summary>Orders every value, with NaN before the rest.</summary>
    public int CompareTo(double value)
    {
        if (_value < value)
            return -1;
        if (_value > value)
            return 1;
        if (Equals(value))
            return 0;

        return IsNaN(_value) ? -1 : 1;
    }

    public override bool Equals(object obj) => obj is double other && Equals(other);

    public bool Equals(double obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));

    public override int GetHashCode()
    {
        // Values that are equal hash alike, though zero has two encodings and NaN many.
        double canonical = _value == 0 ? 0 : IsNaN(_value) ? PositiveInfinity : _value;
        return BitConverter.DoubleToInt64Bits(canonical).GetHashCode();
    }

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        FloatFormatter.ToString(_value, FloatKind.Double, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        FloatFormatter.TryFormat(_value, FloatKind.Double, destination, out charsWritten, format, provider);

    public static double Parse(string s) => Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, null);

    public static double Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static double Parse(string s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static double Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static double Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider);

    public static double Parse(
        ReadOnlySpan<char> s,
        NumberStyles style = NumberStyles.Float | NumberStyles.AllowThousands,
        IFormatProvider provider = null) =>
        TryParse(s, style, provider, out double result) ? result : throw Errors.BadNumber(s);

    public static bool TryParse(string s, out double result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out double result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out double result) =>
        TryParse(s, NumberStyles.Float | NumberStyles.AllowThousands, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out double result) =>
        FloatParser.TryParse(s, FloatKind.Double, style, provider, out result);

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

    public static double Exp(double x) => Math.Exp(x);

    public static double Log(double x) => Math.Log(x);

    public static double Log10(double x) => Math.Log10(x);

    public static double Max(double x, double y) => Math.Max(x, y);

    public static double Min(double x, double y) => Math.Min(x, y);

    public static double Pow(double x, double y) => Math.Pow(x, y);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern double Hypot(double x, double y);

    public static double Lerp(double value1, double value2, double amount) => value1 * (1 - amount) + value2 * amount;

    public static double Asinh(double x) => Math.Asinh(x);

    public static double Acosh(double x) => Math.Acosh(x);

    public static double Atanh(double x) => Math.Atanh(x);

    public static double BitIncrement(double x) => Math.BitIncrement(x);

    public static double BitDecrement(double x) => Math.BitDecrement(x);

    public static double Exp2(double x) => Math.Pow(2, x);

    public static double Exp10(double x) => Math.Pow(10, x);

    public static double Log(double x, double newBase) => Math.Log(x, newBase);

    public static double FusedMultiplyAdd(double left, double right, double addend) =>
        Math.FusedMultiplyAdd(left, right, addend);

    public static double Ieee754Remainder(double left, double right) => Math.IEEERemainder(left, right);

    public static double ScaleB(double x, int n) => Math.ScaleB(x, n);

    public static int ILogB(double x) => Math.ILogB(x);

    public static double Abs(double value) => Math.Abs(value);

    public static double Log2(double value) => Math.Log2(value);

    public static int Sign(double value) => Math.Sign(value);

    public static double Atan2(double y, double x) => Math.Atan2(y, x);

    public static double Round(double x, int digits) => Math.Round(x, digits);

    public static double Round(double x, MidpointRounding mode) => Math.Round(x, mode);

    public static double Round(double x, int digits, MidpointRounding mode) => Math.Round(x, digits, mode);

    public static double CopySign(double value, double sign) => Math.CopySign(value, sign);

    public static double Clamp(double value, double min, double max) => Math.Clamp(value, min, max);

    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;

    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;

    public static double CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Throws);

    public static double CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Saturates);

    public static double CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Wraps);

    static double IPrimitiveFloat<double>.Widen(double value) => value;

    static double IPrimitiveFloat<double>.Narrow(double value) => value;
}
