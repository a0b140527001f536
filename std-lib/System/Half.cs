namespace System;

/// <summary>A 16-bit IEEE 754 floating-point number. Arithmetic is done in wider types and rounded back.</summary>
public readonly struct Half : IComparable<Half>, IEquatable<Half>, IFormattable
{
    private const int FractionBits = 10;
    private const int SignBit = 0x8000;
    private const int InfinityBits = 0x7C00;
    private const int SmallestExponent = -14;

    private readonly ushort _bits;

    private Half(int bits)
    {
        _bits = (ushort)bits;
    }

    public static Half Zero => default;

    public static Half One => (Half)1.0;

    public static Half Epsilon => new(1);

    public static Half MaxValue => new(InfinityBits - 1);

    public static Half MinValue => -MaxValue;

    public static Half PositiveInfinity => new(InfinityBits);

    public static Half NegativeInfinity => -PositiveInfinity;

    public static Half NaN => new(0xFE00);

    public static bool IsNaN(Half value) => double.IsNaN((double)value);

    public static bool IsInfinity(Half value) => double.IsInfinity((double)value);

    public static bool IsFinite(Half value) => double.IsFinite((double)value);

    public static Half Parse(string s) => (Half)double.Parse(s);

    public static explicit operator Half(double value)
    {
        if (double.IsNaN(value))
            return NaN;

        double magnitude = Math.Min(Math.Abs(value), 65536);
        int exponent = Math.Max(Math.ILogB(magnitude), SmallestExponent);

        // The leading bit of the significand adds one to the exponent, and so does a carry from rounding.
        int bits = ((exponent - SmallestExponent) << FractionBits)
            + (int)Math.Round(Math.ScaleB(magnitude, FractionBits - exponent));
        return new Half(bits | (double.IsNegative(value) ? SignBit : 0));
    }

    public static explicit operator double(Half value)
    {
        int bits = value._bits & ~SignBit;
        int exponent = Math.Max((bits >> FractionBits) - 1, 0);
        double magnitude = bits > InfinityBits
            ? double.NaN
            : bits == InfinityBits
                ? double.PositiveInfinity
                : Math.ScaleB(bits - (exponent << FractionBits), exponent + SmallestExponent - FractionBits);
        return value._bits >= SignBit ? -magnitude : magnitude;
    }

    public static explicit operator Half(float value) => (Half)(double)value;

    public static explicit operator Half(int value) => (Half)(double)value;

    public static explicit operator float(Half value) => (float)(double)value;

    public static explicit operator int(Half value) => (int)(double)value;

    public static Half operator -(Half value) => new(value._bits ^ SignBit);

    public static Half operator +(Half left, Half right) => (Half)((double)left + (double)right);

    public static Half operator -(Half left, Half right) => (Half)((double)left - (double)right);

    public static Half operator *(Half left, Half right) => (Half)((double)left * (double)right);

    public static Half operator /(Half left, Half right) => (Half)((double)left / (double)right);

    public static Half operator %(Half left, Half right) => (Half)((double)left % (double)right);

    public static bool operator ==(Half left, Half right) => (double)left == (double)right;

    public static bool operator !=(Half left, Half right) => (double)left != (double)right;

    public static bool operator <(Half left, Half right) => (double)left < (double)right;

    public static bool operator <=(Half left, Half right) => (double)left <= (double)right;

    public static bool operator >(Half left, Half right) => (double)left > (double)right;

    public static bool operator >=(Half left, Half right) => (double)left >= (double)right;

    public int CompareTo(Half other) => ((double)this).CompareTo((double)other);

    public bool Equals(Half other) => CompareTo(other) == 0;

    public override bool Equals(object obj) => obj is Half other && Equals(other);

    public override int GetHashCode() => ((double)this).GetHashCode();

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(string format, IFormatProvider provider) =>
        (format is null or "" or "G" or "R" ? Shortest() : (double)this).ToString(format, provider);

    /// <summary>The number of fewest digits that rounds to this one.</summary>
    private double Shortest()
    {
        double shortest;
        int decimals = 0;
        do
            shortest = double.Parse(((double)this).ToString("E" + decimals++));
        while (!Equals((Half)shortest));

        return shortest;
    }
}
