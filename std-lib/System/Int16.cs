using System.Numerics;

namespace System;

/// <summary>A signed 16-bit integer.</summary>
public readonly struct Int16
    : IComparable, IComparable<short>, IEquatable<short>, IWritable, IPrimitiveInteger<short>,
    IBuiltinSigned<short>, IPrimitive
{
    public const short MaxValue = 32767;
    public const short MinValue = -32768;

    private readonly short _value;

    public TypeCode GetTypeCode() => TypeCode.Int16;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<short>(value));

    public int CompareTo(short value) => _value - value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is short other && _value == other;

    public bool Equals(short obj) => _value == obj;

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
        IntegerFormatter.Append(ref text, _value, IntegerKind.Int16, format, provider);

    public static short Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static short Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static short Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static short Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static short Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static short Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (short)IntegerParser.Parse(s, IntegerKind.Int16, style, provider);

    public static short Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static short Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out short result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out short result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out short result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out short result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out short result) =>
        IntegerParser.TryParse(s, IntegerKind.Int16, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out short result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out short result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out short result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static short Max(short x, short y) => Math.Max(x, y);

    public static short Min(short x, short y) => Math.Min(x, y);

    public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);

    public static int Sign(short value) => Math.Sign(value);

    public static short Abs(short value) => Math.Abs(value);

    public static bool IsNegative(short value) => value < 0;

    public static bool IsPositive(short value) => value >= 0;

    public static bool IsEvenInteger(short value) => (value & 1) == 0;

    public static bool IsOddInteger(short value) => (value & 1) != 0;

    public static bool IsPow2(short value) => value > 0 && (value & (value - 1)) == 0;

    public static short PopCount(short value) => (short)BitOperations.PopCount((uint)(ushort)value);

    public static short Log2(short value) => (short)BitOperations.Log2((uint)Require.NotNegative(value, nameof(value)));

    public static short LeadingZeroCount(short value) =>
        (short)(BitOperations.LeadingZeroCount((uint)(ushort)value) - 16);

    public static short TrailingZeroCount(short value) =>
        (short)BitOperations.TrailingZeroCount((uint)(ushort)value | 1u << 16);

    public static short CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<short, TOther>(value, Excess.Throws);

    public static short CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<short, TOther>(value, Excess.Saturates);

    public static short CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<short, TOther>(value, Excess.Wraps);

    public static (short Quotient, short Remainder) DivRem(short left, short right) => Math.DivRem(left, right);

    public static short RotateLeft(short value, int rotateAmount) =>
        (short)(value << (rotateAmount & 15) | (ushort)value >> (-rotateAmount & 15));

    public static short RotateRight(short value, int rotateAmount) => RotateLeft(value, -rotateAmount);

    public static short CopySign(short value, short sign) => GenericMath.CopySign(value, sign);

    public static short MaxMagnitude(short x, short y) => GenericMath.MaxMagnitude(x, y);

    public static short MinMagnitude(short x, short y) => GenericMath.MinMagnitude(x, y);
}
