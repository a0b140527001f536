namespace System;

/// <summary>Reads and writes decimals.</summary>
public readonly partial struct Decimal
{
    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) => DecimalText.ToString(this, format, provider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        DecimalText.TryFormat(this, destination, out charsWritten, format, provider);

    public static decimal Parse(string s) => Parse(s, NumberStyles.Number, null);

    public static decimal Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static decimal Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);

    public static decimal Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static decimal Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Number, provider);

    public static decimal Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null) =>
        TryParse(s, style, provider, out decimal result) ? result : throw DecimalText.Failure(s, style, provider);

    public static bool TryParse(string s, out decimal result) =>
        TryParse(s.AsSpan(), NumberStyles.Number, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out decimal result) =>
        TryParse(s, NumberStyles.Number, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), NumberStyles.Number, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out decimal result) =>
        TryParse(s, NumberStyles.Number, provider, out result);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        DecimalText.TryParse(s, style, provider, out result);
}
