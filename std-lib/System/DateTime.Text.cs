namespace System;

/// <summary>Reads and writes dates and times.</summary>
public readonly partial struct DateTime : IWritable, ISpanParsable<DateTime>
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

    public string ToShortDateString() => ToString("d");

    public string ToLongDateString() => ToString("D");

    public string ToShortTimeString() => ToString("t");

    public string ToLongTimeString() => ToString("T");

    public string[] GetDateTimeFormats() => GetDateTimeFormats(null);

    public string[] GetDateTimeFormats(char format) => GetDateTimeFormats(format, null);

    public string[] GetDateTimeFormats(char format, IFormatProvider? provider) =>
        [ToString(format.ToString(), provider)];

    public string[] GetDateTimeFormats(IFormatProvider? provider)
    {
        DateTime value = this;
        return Array.ConvertAll(
            DateTimeFormatInfo.StandardFormats.ToCharArray(), format => value.ToString(format.ToString(), provider));
    }

    public static DateTime Parse(string s) => Parse(s, null);

    public static DateTime Parse(string s, IFormatProvider? provider) => Parse(s, provider, DateTimeStyles.None);

    public static DateTime Parse(string s, IFormatProvider? provider, DateTimeStyles styles) =>
        Parse(Require.Text(s, nameof(s)), provider, styles);

    public static DateTime Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static DateTime Parse(
        ReadOnlySpan<char> s, IFormatProvider? provider = null, DateTimeStyles styles = DateTimeStyles.None) =>
        TryParse(s, provider, styles, out DateTime result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParse([NotNullWhen(true)] string? s, out DateTime result) => TryParse(s, null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out DateTime result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, IFormatProvider? provider, DateTimeStyles styles, out DateTime result) =>
        TryParse(s.AsSpan(), provider, styles, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider? provider, DateTimeStyles styles, out DateTime result) =>
        Nullable.TryGet(From(DateTimeParser.Parse(s, provider, styles), styles), out result);

    public static DateTime ParseExact(string s, string format, IFormatProvider? provider) =>
        ParseExact(s, format, provider, DateTimeStyles.None);

    public static DateTime ParseExact(string s, string format, IFormatProvider? provider, DateTimeStyles style) =>
        ParseExact(Require.Text(s, nameof(s)), Require.Text(format, nameof(format)), provider, style);

    public static DateTime ParseExact(string s, string[] formats, IFormatProvider? provider, DateTimeStyles style) =>
        ParseExact(Require.Text(s, nameof(s)), formats, provider, style);

    public static DateTime ParseExact(
        ReadOnlySpan<char> s,
        ReadOnlySpan<char> format,
        IFormatProvider? provider,
        DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, format, provider, style, out DateTime result) ? result : throw DateTimeParser.Failure(s);

    public static DateTime ParseExact(
        ReadOnlySpan<char> s,
        string[] formats,
        IFormatProvider? provider,
        DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, formats, provider, style, out DateTime result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s,
        [NotNullWhen(true)] string? format,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateTime result) =>
        TryParseExact(s.AsSpan(), format, provider, style, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateTime result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s,
        ReadOnlySpan<char> format,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateTime result) =>
        Nullable.TryGet(From(DateTimeParser.ParseExact(s, format, provider, style), style), out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateTime result) =>
        Nullable.TryGet(From(DateTimeParser.ParseExact(s, formats, provider, style), style), out result);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateTimeFormatter.Append(ref text, this, null, format, provider);

    private static DateTime? From(DateTimeFields fields, DateTimeStyles styles) => fields?.ToDateTime(styles);
}
