using System.Numerics;

namespace System;

/// <summary>A signed 8-bit integer.</summary>
public readonly struct SByte
    : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IWritable, IPrimitiveInteger<sbyte>,
    IBuiltinSigned<sbyte>, IPrimitive
{
    public const sbyte MaxValue = 127;
    public const sbyte MinValue = -128;

    private readonly sbyte _value;

    public TypeCode GetTypeCode() => TypeCode.SByte;

    public int CompareTo(object? obj) => obj == null ? 1 : CompareTo(Require.Comparand<sbyte>(obj));

    public int CompareTo(sbyte value) => _value - value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is sbyte other && _value == other;

    public bool Equals(sbyte obj) => _value == obj;

    public override int GetHashCode() => _value;

    public override string ToString() => IntegerFormatter.ToString(_value);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(IFormatProvider? provider) => IntegerFormatter.ToString(_value, provider);

    public string ToString(string? format, IFormatProvider? provider) => Formatting.ToString(this, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider? provider = null) =>
        Formatting.TryWrite(this, destination, out charsWritten, format, provider);

    public bool TryFormat(
        Span<byte> utf8Destination,
        out int bytesWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider? provider = null) =>
        Formatting.TryWrite(this, utf8Destination, out bytesWritten, format, provider);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        IntegerFormatter.Append(ref text, _value, IntegerKind.SByte, format, provider);

    public static sbyte Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static sbyte Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static sbyte Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static sbyte Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static sbyte Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static sbyte Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (sbyte)IntegerParser.Parse(s, IntegerKind.SByte, style, provider);

    public static sbyte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static sbyte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out sbyte result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out sbyte result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out sbyte result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out sbyte result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out sbyte result) =>
        IntegerParser.TryParse(s, IntegerKind.SByte, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out sbyte result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out sbyte result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out sbyte result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static sbyte Max(sbyte x, sbyte y) => Math.Max(x, y);

    public static sbyte Min(sbyte x, sbyte y) => Math.Min(x, y);

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);

    public static int Sign(sbyte value) => Math.Sign(value);

    public static sbyte Abs(sbyte value) => Math.Abs(value);

    public static bool IsNegative(sbyte value) => value < 0;

    public static bool IsPositive(sbyte value) => value >= 0;

    public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;

    public static bool IsOddInteger(sbyte value) => (value & 1) != 0;

    public static bool IsPow2(sbyte value) => value > 0 && (value & (value - 1)) == 0;

    public static sbyte PopCount(sbyte value) => (sbyte)BitOperations.PopCount((uint)(byte)value);

    public static sbyte Log2(sbyte value) => (sbyte)BitOperations.Log2((uint)Require.NotNegative(value, nameof(value)));

    public static sbyte LeadingZeroCount(sbyte value) =>
        (sbyte)(BitOperations.LeadingZeroCount((uint)(byte)value) - 24);

    public static sbyte TrailingZeroCount(sbyte value) =>
        (sbyte)BitOperations.TrailingZeroCount((uint)(byte)value | 1u << 8);

    public static sbyte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<sbyte, TOther>(value, Excess.Throws);

    public static sbyte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<sbyte, TOther>(value, Excess.Saturates);

    public static sbyte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<sbyte, TOther>(value, Excess.Wraps);

    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => Math.DivRem(left, right);

    public static sbyte RotateLeft(sbyte value, int rotateAmount) =>
        (sbyte)(value << (rotateAmount & 7) | (byte)value >> (-rotateAmount & 7));

    public static sbyte RotateRight(sbyte value, int rotateAmount) => RotateLeft(value, -rotateAmount);

    public static sbyte CopySign(sbyte value, sbyte sign) => GenericMath.CopySign(value, sign);

    public static sbyte MaxMagnitude(sbyte x, sbyte y) => GenericMath.MaxMagnitude(x, y);

    public static sbyte MinMagnitude(sbyte x, sbyte y) => GenericMath.MinMagnitude(x, y);
}
