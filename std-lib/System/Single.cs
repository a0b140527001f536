using System.Numerics;

namespace System;

/// <summary>A 32-bit IEEE 754 floating-point number.</summary>
public readonly partial struct Single
    : IComparable, IComparable<float>, IEquatable<float>, IWritable, IPrimitiveFloat<float>, IPrimitive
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

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<float>(value));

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

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is float other && Equals(other);

    public bool Equals(float obj) => _value == obj || (IsNaN(_value) && IsNaN(obj));

    public override int GetHashCode()
    {
        // Values that are equal hash alike, though zero has two encodings and NaN many.
        float canonical = _value == 0 ? 0 : IsNaN(_value) ? PositiveInfinity : _value;
        return BitConverter.SingleToInt32Bits(canonical).GetHashCode();
    }

    public static bool IsRealNumber(float value) => !IsNaN(value);

    public static bool IsPow2(float value) => RealFunctions.IsPow2(value);

    public static bool operator ==(float left, float right) => left == right;

    public static bool operator !=(float left, float right) => left != right;

    public static bool operator <(float left, float right) => left < right;

    public static bool operator <=(float left, float right) => left <= right;

    public static bool operator >(float left, float right) => left > right;

    public static bool operator >=(float left, float right) => left >= right;

    public static float CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Throws);

    public static float CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Saturates);

    public static float CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<float, TOther>(value, Excess.Wraps);

    static double IPrimitiveFloat<float>.Widen(float value) => value;

    static float IPrimitiveFloat<float>.Narrow(double value) => (float)value;
}
