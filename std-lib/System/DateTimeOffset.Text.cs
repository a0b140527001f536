namespace System;

/// <summary>Reads and writes moments with their offsets.</summary>
public readonly partial struct DateTimeOffset : IWritable, ISpanParsable<DateTimeOffset>
{
    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(IFormatProvider? formatProvider) => ToString(null, formatProvider);

    public string ToString(string? format, IFormatProvider? formatProvider) =>
        Formatting.ToString(this, format, formatProvider);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider? formatProvider = null) =>
        Formatting.TryWrite(this, destination, out charsWritten, format, formatProvider);

    public bool TryFormat(
        Span<byte> utf8Destination,
        out int bytesWritten,
        ReadOnlySpan<char> format = default,
        IFormatProvider? formatProvider = null) =>
        Formatting.TryWrite(this, utf8Destination, out bytesWritten, format, formatProvider);

    public static DateTimeOffset Parse(string input) => Parse(input, null);

    public static DateTimeOffset Parse(string input, IFormatProvider? formatProvider) =>
        Parse(input, formatProvider, DateTimeStyles.None);

    public static DateTimeOffset Parse(string input, IFormatProvider? formatProvider, DateTimeStyles styles) =>
        Parse(Require.Text(input, nameof(input)), formatProvider, styles);

    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static DateTimeOffset Parse(
        ReadOnlySpan<char> input,
        IFormatProvider? formatProvider = null,
        DateTimeStyles styles = DateTimeStyles.None) =>
        TryParse(input, formatProvider, styles, out DateTimeOffset result)
            ? result
            : throw DateTimeParser.Failure(input);

    public static bool TryParse([NotNullWhen(true)] string? input, out DateTimeOffset result) =>
        TryParse(input, null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out DateTimeOffset result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> input, out DateTimeOffset result) =>
        TryParse(input, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out DateTimeOffset result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? input,
        IFormatProvider? formatProvider,
        DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParse(input.AsSpan(), formatProvider, styles, out result);

    public static bool TryParse(
        ReadOnlySpan<char> input, IFormatProvider? formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        Nullable.TryGet(From(DateTimeParser.Parse(input, formatProvider, styles), styles), out result);

    public static DateTimeOffset ParseExact(string input, string format, IFormatProvider? formatProvider) =>
        ParseExact(input, format, formatProvider, DateTimeStyles.None);

    public static DateTimeOffset ParseExact(
        string input, string format, IFormatProvider? formatProvider, DateTimeStyles styles) =>
        ParseExact(Require.Text(input, nameof(input)), Require.Text(format, nameof(format)), formatProvider, styles);

    public static DateTimeOffset ParseExact(
        string input, string[] formats, IFormatProvider? formatProvider, DateTimeStyles styles) =>
        ParseExact(Require.Text(input, nameof(input)), formats, formatProvider, styles);

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input,
        ReadOnlySpan<char> format,
        IFormatProvider? formatProvider,
        DateTimeStyles styles = DateTimeStyles.None) =>
        TryParseExact(input, format, formatProvider, styles, out DateTimeOffset result)
            ? result
            : throw DateTimeParser.Failure(input);

    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input,
        string[] formats,
        IFormatProvider? formatProvider,
        DateTimeStyles styles = DateTimeStyles.None) =>
        TryParseExact(input, formats, formatProvider, styles, out DateTimeOffset result)
            ? result
            : throw DateTimeParser.Failure(input);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string? format,
        IFormatProvider? formatProvider,
        DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), format, formatProvider, styles, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, styles, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input,
        ReadOnlySpan<char> format,
        IFormatProvider? formatProvider,
        DateTimeStyles styles,
        out DateTimeOffset result) =>
        Nullable.TryGet(From(DateTimeParser.ParseExact(input, format, formatProvider, styles), styles), out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        DateTimeStyles styles,
        out DateTimeOffset result) =>
        Nullable.TryGet(From(DateTimeParser.ParseExact(input, formats, formatProvider, styles), styles), out result);

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        DateTimeFormatter.Append(ref text, DateTime, Offset, format, provider);
        if (format.IsEmpty)
            DateTimeFormatter.Append(ref text, DateTime, Offset, " zzz", provider);
    }

    private static DateTimeOffset? From(DateTimeFields fields, DateTimeStyles styles) => fields?.ToOffset(styles);
}
