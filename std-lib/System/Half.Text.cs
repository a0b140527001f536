namespace System;

/// <summary>Reads and writes numbers of half precision.</summary>
public readonly partial struct Half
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
        FloatFormatter.Append(ref text, (double)this, FloatKind.Half, format, provider);

    public static Half Parse(string s) => Parse(s, FloatParser.DefaultStyle, null);

    public static Half Parse(string s, NumberStyles style) => Parse(s, style, null);

    public static Half Parse(string s, IFormatProvider? provider) => Parse(s, FloatParser.DefaultStyle, provider);

    public static Half Parse(
        string s,
        NumberStyles style = NumberStyles.AllowThousands | NumberStyles.Float,
        IFormatProvider? provider = null) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static Half Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, FloatParser.DefaultStyle, provider);

    public static Half Parse(
        ReadOnlySpan<char> s, NumberStyles style = FloatParser.DefaultStyle, IFormatProvider? provider = null) =>
        TryParse(s, style, provider, out Half result) ? result : throw Errors.BadNumber(s);

    public static Half Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) =>
        Parse(Utf8Text.Decode(utf8Text), provider);

    public static Half Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = FloatParser.DefaultStyle, IFormatProvider? provider = null) =>
        Parse(Utf8Text.Decode(utf8Text), style, provider);

    public static bool TryParse([NotNullWhen(true)] string? s, out Half result) =>
        TryParse(s.AsSpan(), null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out Half result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out Half result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out Half result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out Half result) =>
        TryParse(s, FloatParser.DefaultStyle, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out Half result)
    {
        bool isNumber = FloatParser.TryParse(s, FloatKind.Half, style, provider, out double value);
        result = (Half)value;
        return isNumber;
    }

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Half result) => TryParse(utf8Text, null, out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out Half result) =>
        TryParse(Utf8Text.Decode(utf8Text), provider, out result);

    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider? provider, out Half result) =>
        TryParse(Utf8Text.Decode(utf8Text), style, provider, out result);
}
