using System.Numerics;

namespace System;

/// <summary>A signed 64-bit integer.</summary>
public readonly struct Int64
    : IComparable, IComparable<long>, IEquatable<long>, IWritable, IPrimitiveInteger<long>, IBuiltinSigned<long>,
    IPrimitive
{
    public const long MaxValue = 9223372036854775807;
    public const long MinValue = -9223372036854775808;

    private readonly long _value;

    public TypeCode GetTypeCode() => TypeCode.Int64;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<long>(value));

    public int CompareTo(long value) => _value < value ? -1 : _value > value ? 1 : 0;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is long other && _value == other;

    public bool Equals(long obj) => _value == obj;

    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);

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
        IntegerFormatter.Append(ref text, _value, IntegerKind.Int64, format, provider);

    public static long Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static long Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static long Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static long Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static long Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static long Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        IntegerParser.Parse(s, IntegerKind.Int64, style, provider);

    public static long Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static long Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out long result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out long result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out long result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out long result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out long result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out long result) =>
        IntegerParser.TryParse(s, IntegerKind.Int64, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out long result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out long result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out long result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static long Max(long x, long y) => Math.Max(x, y);

    public static long Min(long x, long y) => Math.Min(x, y);

    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);

    public static int Sign(long value) => Math.Sign(value);

    public static long Abs(long value) => Math.Abs(value);

    public static bool IsNegative(long value) => value < 0;

    public static bool IsPositive(long value) => value >= 0;

    public static (long Quotient, long Remainder) DivRem(long left, long right) => Math.DivRem(left, right);

    public static bool IsEvenInteger(long value) => (value & 1) == 0;

    public static bool IsOddInteger(long value) => (value & 1) != 0;

    public static bool IsPow2(long value) => value > 0 && (value & (value - 1)) == 0;

    public static long PopCount(long value) => BitOperations.PopCount((ulong)value);

    public static long Log2(long value) => BitOperations.Log2((ulong)Require.NotNegative(value, nameof(value)));

    public static long LeadingZeroCount(long value) => BitOperations.LeadingZeroCount((ulong)value);

    public static long TrailingZeroCount(long value) => BitOperations.TrailingZeroCount((ulong)value);

    public static long RotateLeft(long value, int rotateAmount) =>
        (long)BitOperations.RotateLeft((ulong)value, rotateAmount);

    public static long RotateRight(long value, int rotateAmount) =>
        (long)BitOperations.RotateRight((ulong)value, rotateAmount);

    public static long CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<long, TOther>(value, Excess.Throws);

    public static long CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<long, TOther>(value, Excess.Saturates);

    public static long CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<long, TOther>(value, Excess.Wraps);

    public static long MaxMagnitude(long x, long y) => GenericMath.MaxMagnitude(x, y);

    public static long MinMagnitude(long x, long y) => GenericMath.MinMagnitude(x, y);

    public static long CopySign(long value, long sign) => GenericMath.CopySign(value, sign);

    public static Int128 BigMul(long left, long right) => Math.BigMul(left, right);
}
