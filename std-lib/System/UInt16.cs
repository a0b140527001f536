using System.Numerics;

namespace System;

/// <summary>An unsigned 16-bit integer.</summary>
public readonly struct UInt16
    : IComparable, IComparable<ushort>, IEquatable<ushort>, IWritable, IPrimitiveInteger<ushort>,
    IUnsignedNumber<ushort>, IPrimitive
{
    public const ushort MaxValue = 65535;
    public const ushort MinValue = 0;

    private readonly ushort _value;

    public TypeCode GetTypeCode() => TypeCode.UInt16;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<ushort>(value));

    public int CompareTo(ushort value) => _value - value;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ushort other && _value == other;

    public bool Equals(ushort obj) => _value == obj;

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
        IntegerFormatter.Append(ref text, _value, IntegerKind.UInt16, format, provider);

    public static ushort Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static ushort Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static ushort Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static ushort Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static ushort Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static ushort Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (ushort)IntegerParser.Parse(s, IntegerKind.UInt16, style, provider);

    public static ushort Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static ushort Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out ushort result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out ushort result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out ushort result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out ushort result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out ushort result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out ushort result) =>
        IntegerParser.TryParse(s, IntegerKind.UInt16, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out ushort result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out ushort result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out ushort result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static ushort Max(ushort x, ushort y) => Math.Max(x, y);

    public static ushort Min(ushort x, ushort y) => Math.Min(x, y);

    public static ushort Clamp(ushort value, ushort min, ushort max) => Math.Clamp(value, min, max);

    public static int Sign(ushort value) => value == 0 ? 0 : 1;

    public static bool IsEvenInteger(ushort value) => (value & 1) == 0;

    public static bool IsOddInteger(ushort value) => (value & 1) != 0;

    public static bool IsPow2(ushort value) => value > 0 && (value & (value - 1)) == 0;

    public static ushort PopCount(ushort value) => (ushort)BitOperations.PopCount((uint)value);

    public static ushort Log2(ushort value) => (ushort)BitOperations.Log2((uint)value);

    public static ushort LeadingZeroCount(ushort value) => (ushort)(BitOperations.LeadingZeroCount((uint)value) - 16);

    public static ushort TrailingZeroCount(ushort value) =>
        (ushort)BitOperations.TrailingZeroCount((uint)value | 1u << 16);

    public static ushort CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<ushort, TOther>(value, Excess.Throws);

    public static ushort CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<ushort, TOther>(value, Excess.Saturates);

    public static ushort CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<ushort, TOther>(value, Excess.Wraps);

    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) => Math.DivRem(left, right);

    public static ushort RotateLeft(ushort value, int rotateAmount) =>
        (ushort)(value << (rotateAmount & 15) | value >> (-rotateAmount & 15));

    public static ushort RotateRight(ushort value, int rotateAmount) => RotateLeft(value, -rotateAmount);
}
