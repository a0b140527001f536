using System.Numerics;

namespace System;

/// <summary>A signed integer of the size of a pointer.</summary>
public readonly unsafe struct IntPtr
    : IComparable, IComparable<nint>, IEquatable<nint>, IWritable, IPrimitiveInteger<nint>, IBuiltinSigned<nint>
{
    public static readonly nint Zero;
    private readonly nint _value;

    public IntPtr(int value)
    {
        _value = value;
    }

    public IntPtr(long value)
    {
        _value = (nint)value;
    }

    public IntPtr(void* value)
    {
        _value = (nint)value;
    }

    public static int Size => 8;

    public static nint MaxValue => unchecked((nint)long.MaxValue);

    public static nint MinValue => unchecked((nint)long.MinValue);

    public int ToInt32() => checked((int)_value);

    public long ToInt64() => _value;

    public void* ToPointer() => (void*)_value;

    public static nint Add(nint pointer, int offset) => pointer + (nint)offset;

    public static nint Subtract(nint pointer, int offset) => pointer - (nint)offset;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<nint>(value));

    public int CompareTo(nint value) => _value < value ? -1 : _value > value ? 1 : 0;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is nint other && _value == other;

    public bool Equals(nint other) => _value == other;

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

    public static nint Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static nint Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static nint Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static nint Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static nint Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static nint Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (nint)IntegerParser.Parse(s, IntegerKind.Int64, style, provider);

    public static nint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static nint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out nint result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out nint result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out nint result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out nint result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out nint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out nint result) =>
        IntegerParser.TryParse(s, IntegerKind.Int64, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nint result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out nint result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out nint result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static nint Max(nint x, nint y) => Math.Max(x, y);

    public static nint Min(nint x, nint y) => Math.Min(x, y);

    public static nint Clamp(nint value, nint min, nint max) => Math.Clamp(value, min, max);

    public static int Sign(nint value) => Math.Sign(value);

    public static nint Abs(nint value) => Math.Abs(value);

    public static bool IsNegative(nint value) => value < 0;

    public static bool IsPositive(nint value) => value >= 0;

    public static bool IsEvenInteger(nint value) => (value & 1) == 0;

    public static bool IsOddInteger(nint value) => (value & 1) != 0;

    public static bool IsPow2(nint value) => value > 0 && (value & (value - 1)) == 0;

    public static nint PopCount(nint value) => (nint)BitOperations.PopCount((ulong)value);

    public static nint Log2(nint value) => (nint)BitOperations.Log2((ulong)Require.NotNegative(value, nameof(value)));

    public static nint LeadingZeroCount(nint value) => (nint)BitOperations.LeadingZeroCount((ulong)value);

    public static nint TrailingZeroCount(nint value) => (nint)BitOperations.TrailingZeroCount((ulong)value);

    public static nint RotateLeft(nint value, int rotateAmount) =>
        (nint)BitOperations.RotateLeft((ulong)value, rotateAmount);

    public static nint RotateRight(nint value, int rotateAmount) =>
        (nint)BitOperations.RotateRight((ulong)value, rotateAmount);

    public static nint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nint, TOther>(value, Excess.Throws);

    public static nint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nint, TOther>(value, Excess.Saturates);

    public static nint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nint, TOther>(value, Excess.Wraps);

    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => Math.DivRem(left, right);

    public static nint CopySign(nint value, nint sign) => GenericMath.CopySign(value, sign);

    public static nint MaxMagnitude(nint x, nint y) => GenericMath.MaxMagnitude(x, y);

    public static nint MinMagnitude(nint x, nint y) => GenericMath.MinMagnitude(x, y);

    public static nint BigMul(nint left, nint right, out nint lower)
    {
        lower = left * right;
        return (nint)Math.BigMul(left, right, out long _);
    }

    public static nint operator +(nint pointer, int offset) => Add(pointer, offset);

    public static nint operator -(nint pointer, int offset) => Subtract(pointer, offset);

    public static bool operator ==(nint value1, nint value2) => value1.Equals(value2);

    public static bool operator !=(nint value1, nint value2) => !value1.Equals(value2);

    public static explicit operator nint(int value) => new(value);

    public static explicit operator nint(long value) => new(value);

    public static explicit operator nint(void* value) => new(value);

    public static explicit operator int(nint value) => value.ToInt32();

    public static explicit operator long(nint value) => value.ToInt64();

    public static explicit operator void*(nint value) => value.ToPointer();
}
