using System.Numerics;

namespace System;

/// <summary>An unsigned 8-bit integer.</summary>
public readonly struct Byte
    : IComparable, IComparable<byte>, IEquatable<byte>, IWritable, IPrimitiveInteger<byte>,
    IUnsignedNumber<byte>, IPrimitive
{
    public const byte MaxValue = 255;
    public const byte MinValue = 0;

    private readonly byte _value;

    public TypeCode GetTypeCode() => TypeCode.Byte;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<byte>(value));

    public int CompareTo(byte value) => _value - value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is byte other && _value == other;

    public bool Equals(byte obj) => _value == obj;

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
        IntegerFormatter.Append(ref text, _value, IntegerKind.Byte, format, provider);

    public static byte Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static byte Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static byte Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static byte Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static byte Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static byte Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (byte)IntegerParser.Parse(s, IntegerKind.Byte, style, provider);

    public static byte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static byte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out byte result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out byte result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out byte result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out byte result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out byte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out byte result) =>
        IntegerParser.TryParse(s, IntegerKind.Byte, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out byte result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out byte result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out byte result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static byte Max(byte x, byte y) => Math.Max(x, y);

    public static byte Min(byte x, byte y) => Math.Min(x, y);

    public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);

    public static int Sign(byte value) => value == 0 ? 0 : 1;

    public static bool IsEvenInteger(byte value) => (value & 1) == 0;

    public static bool IsOddInteger(byte value) => (value & 1) != 0;

    public static bool IsPow2(byte value) => value > 0 && (value & (value - 1)) == 0;

    public static byte PopCount(byte value) => (byte)BitOperations.PopCount((uint)value);

    public static byte Log2(byte value) => (byte)BitOperations.Log2((uint)value);

    public static byte LeadingZeroCount(byte value) => (byte)(BitOperations.LeadingZeroCount((uint)value) - 24);

    public static byte TrailingZeroCount(byte value) => (byte)BitOperations.TrailingZeroCount((uint)value | 1u << 8);

    public static byte CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<byte, TOther>(value, Excess.Throws);

    public static byte CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<byte, TOther>(value, Excess.Saturates);

    public static byte CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<byte, TOther>(value, Excess.Wraps);

    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => Math.DivRem(left, right);

    public static byte RotateLeft(byte value, int rotateAmount) =>
        (byte)(value << (rotateAmount & 7) | value >> (-rotateAmount & 7));

    public static byte RotateRight(byte value, int rotateAmount) => RotateLeft(value, -rotateAmount);
}
