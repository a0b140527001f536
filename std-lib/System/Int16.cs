using System.Numerics;

namespace System;

/// <summary>A signed 16-bit integer.</summary>
public readonly struct Int16
    : IComparable, IComparable<short>, IEquatable<short>, ISpanFormattable, IPrimitiveInteger<short>,
    IBuiltinSigned<short>, IPrimitive
{
    public const short MaxValue = 32767;
    public const short MinValue = -32768;

    private readonly short _value;

    public TypeCode GetTypeCode() => TypeCode.Int16;

    public int CompareTo(object value) => value == null ? 1 : CompareTo(Require.Comparand<short>(value));

    public int CompareTo(short value) => _value - value;

    public override bool Equals(object obj) => obj is short other && _value == other;

    public bool Equals(short obj) => _value == obj;

    public override int GetHashCode() => _value;

    public override string ToString() => IntegerFormatter.ToString(_value);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        IntegerFormatter.ToString(_value, IntegerKind.Int16, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        IntegerFormatter.TryFormat(_value, IntegerKind.Int16, destination, out charsWritten, format, provider);

    public static short Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static short Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static short Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);

    public static short Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static short Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static short Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (short)IntegerParser.Parse(s, IntegerKind.Int16, style, provider);

    public static bool TryParse(string s, out short result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out short result) =>
        TryParse(s, NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out short result)
    {
        ParseStatus status = IntegerParser.TryParse(s, IntegerKind.Int16, style, provider, out long value);
        result = (short)value;
        return status == ParseStatus.Parsed;
    }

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
}
