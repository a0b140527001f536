namespace System;

/// <summary>A truth value.</summary>
public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IPrimitive, ISpanParsable<bool>
{
    private readonly bool _value;
    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";

    public TypeCode GetTypeCode() => TypeCode.Boolean;

    public int CompareTo(object? obj) => obj == null ? 1 : CompareTo(Require.Comparand<bool>(obj));

    public int CompareTo(bool value) => _value == value ? 0 : _value ? 1 : -1;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is bool other && _value == other;

    public bool Equals(bool obj) => _value == obj;

    public override int GetHashCode() => _value ? 1 : 0;

    public override string ToString() => _value ? "True" : "False";

    public string ToString(IFormatProvider? provider) => ToString();

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(ToString(), destination, out charsWritten);

    public static bool Parse(string value) => Parse(Require.Text(value, nameof(value)));

    public static bool Parse(ReadOnlySpan<char> value) =>
        TryParse(value, out bool result)
            ? result
            : throw new FormatException("'" + value.ToString() + "' is neither True nor False.");

    public static bool TryParse([NotNullWhen(true)] string? value, out bool result) =>
        TryParse(value.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        value = value.Trim().Trim('\0').Trim();
        result = Ordinal.CompareIgnoringCase(value, "True") == 0;
        return result || Ordinal.CompareIgnoringCase(value, "False") == 0;
    }

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<bool>.TryParse([NotNullWhen(true)] string s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);

    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);
}
