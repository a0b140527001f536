namespace System;

/// <summary>Reads and writes unsigned 128-bit integers.</summary>
public readonly partial struct UInt128
{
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
        IntegerFormatter.Append(ref text, this, isNegative: false, format, provider);

    public static UInt128 Parse(string s) => Parse(s, NumberStyles.Integer, null);

    public static UInt128 Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static UInt128 Parse(string s, IFormatProvider? provider) => Parse(s, NumberStyles.Integer, provider);

    public static UInt128 Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static UInt128 Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static UInt128 Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        IntegerParser.Parse<UInt128>(s, style, provider);

    public static UInt128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static UInt128 Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out UInt128 result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out UInt128 result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out UInt128 result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out UInt128 result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out UInt128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out UInt128 result) =>
        IntegerParser.TryParse(s, style, provider, out result) == ParseStatus.Parsed;

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out UInt128 result) =>
        TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out UInt128 result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out UInt128 result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);
}
