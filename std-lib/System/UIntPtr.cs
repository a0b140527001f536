using System.Numerics;

namespace System;

/// <summary>An unsigned integer of the size of a pointer.</summary>
public readonly unsafe struct UIntPtr
    : IComparable, IComparable<nuint>, IEquatable<nuint>, IWritable, IPrimitiveInteger<nuint>,
    IUnsignedNumber<nuint>
{
    public static readonly nuint Zero;
    private readonly nuint _value;

    public UIntPtr(uint value)
    {
        _value = value;
    }

    public UIntPtr(ulong value)
    {
        _value = (nuint)value;
    }

    public UIntPtr(void* value)
    {
        _value = (nuint)value;
    }

    public static int Size => 8;

    public static nuint MaxValue => unchecked((nuint)ulong.MaxValue);

    public static nuint MinValue => unchecked((nuint)ulong.MinValue);

    public uint ToUInt32() => checked((uint)_value);

    public ulong ToUInt64() => _value;

    public void* ToPointer() => (void*)_value;

    public static nuint Add(nuint pointer, int offset) => pointer + (nuint)offset;

    public static nuint Subtract(nuint pointer, int offset) => pointer - (nuint)offset;

    public int CompareTo(object? value) => value == null ? 1 : CompareTo(Require.Comparand<nuint>(value));

    public int CompareTo(nuint value) => _value < value ? -1 : _value > value ? 1 : 0;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is nuint other && _value == other;

    public bool Equals(nuint other) => _value == other;

    public override int GetHashCode() => (int)_value ^ (int)(_value >> 32);

    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(IFormatProvider? provider) => ToString(null, provider);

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
        IntegerFormatter.Append(ref text, (long)_value, IntegerKind.UInt64, format, provider);

    public static nuint Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static nuint Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static nuint Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static nuint Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static nuint Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static nuint Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        (nuint)IntegerParser.Parse(s, IntegerKind.UInt64, style, provider);

    public static nuint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static nuint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out nuint result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out nuint result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out nuint result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out nuint result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out nuint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out nuint result) =>
        IntegerParser.TryParse(s, IntegerKind.UInt64, style, provider, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nuint result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out nuint result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out nuint result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);

    public static nuint Max(nuint x, nuint y) => Math.Max(x, y);

    public static nuint Min(nuint x, nuint y) => Math.Min(x, y);

    public static nuint Clamp(nuint value, nuint min, nuint max) => Math.Clamp(value, min, max);

    public static int Sign(nuint value) => value == 0 ? 0 : 1;

    public static bool IsEvenInteger(nuint value) => (value & 1) == 0;

    public static bool IsOddInteger(nuint value) => (value & 1) != 0;

    public static bool IsPow2(nuint value) => value > 0 && (value & (value - 1)) == 0;

    public static nuint PopCount(nuint value) => (nuint)BitOperations.PopCount((ulong)value);

    public static nuint Log2(nuint value) => (nuint)BitOperations.Log2((ulong)value);

    public static nuint LeadingZeroCount(nuint value) => (nuint)BitOperations.LeadingZeroCount((ulong)value);

    public static nuint TrailingZeroCount(nuint value) => (nuint)BitOperations.TrailingZeroCount((ulong)value);

    public static nuint RotateLeft(nuint value, int rotateAmount) =>
        (nuint)BitOperations.RotateLeft((ulong)value, rotateAmount);

    public static nuint RotateRight(nuint value, int rotateAmount) =>
        (nuint)BitOperations.RotateRight((ulong)value, rotateAmount);

    public static nuint CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nuint, TOther>(value, Excess.Throws);

    public static nuint CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nuint, TOther>(value, Excess.Saturates);

    public static nuint CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        Conversion.Create<nuint, TOther>(value, Excess.Wraps);

    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => Math.DivRem(left, right);

    public static nuint BigMul(nuint left, nuint right, out nuint lower)
    {
        lower = left * right;
        return (nuint)Math.BigMul(left, right, out ulong _);
    }

    public static nuint operator +(nuint pointer, int offset) => Add(pointer, offset);

    public static nuint operator -(nuint pointer, int offset) => Subtract(pointer, offset);

    public static bool operator ==(nuint value1, nuint value2) => value1.Equals(value2);

    public static bool operator !=(nuint value1, nuint value2) => !value1.Equals(value2);

    public static explicit operator nuint(uint value) => new(value);

    public static explicit operator nuint(ulong value) => new(value);

    public static explicit operator nuint(void* value) => new(value);

    public static explicit operator uint(nuint value) => value.ToUInt32();

    public static explicit operator ulong(nuint value) => value.ToUInt64();

    public static explicit operator void*(nuint value) => value.ToPointer();
}
