using System.Numerics;

namespace System;

/// <summary>A 64-bit IEEE 754 floating-point number.</summary>
public readonly partial struct Double
    : IComparable, IComparable<double>, IEquatable<double>, IWritable, IPrimitiveFloat<double>, IPrimitive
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

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<double>(value));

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

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is double other && Equals(other);

    public bool Equals(double obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));

    public override int GetHashCode()
    {
        // Values that are equal hash alike, though zero has two encodings and NaN many.
        double canonical = _value == 0 ? 0 : IsNaN(_value) ? PositiveInfinity : _value;
        return BitConverter.DoubleToInt64Bits(canonical).GetHashCode();
    }

    public static bool IsRealNumber(double value) => !IsNaN(value);

    public static bool IsPow2(double value) => RealFunctions.IsPow2(value);

    public static bool operator ==(double left, double right) => left == right;

    public static bool operator !=(double left, double right) => left != right;

    public static bool operator <(double left, double right) => left < right;

    public static bool operator <=(double left, double right) => left <= right;

    public static bool operator >(double left, double right) => left > right;

    public static bool operator >=(double left, double right) => left >= right;

    public static double CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Throws);

    public static double CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Saturates);

    public static double CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<double, TOther>(value, Excess.Wraps);

    static double IPrimitiveFloat<double>.Widen(double value) => value;

    static double IPrimitiveFloat<double>.Narrow(double value) => value;
}
