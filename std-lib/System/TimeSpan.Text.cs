using System.Numerics;

namespace System;

/// <summary>Reads and writes lengths of time.</summary>
public readonly partial struct TimeSpan : IWritable, ISpanParsable<TimeSpan>
{
    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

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

    public static TimeSpan Parse(string s) => Parse(s, null);

    public static TimeSpan Parse(string input, IFormatProvider? formatProvider) =>
        Parse(Require.Text(input, nameof(input)), formatProvider);

    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider? formatProvider = null) =>
        TimeSpanText.Value(TimeSpanText.Parse(input, formatProvider, out TimeSpan value), value, input);

    public static bool TryParse([NotNullWhen(true)] string? s, out TimeSpan result) => TryParse(s, null, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? input, IFormatProvider? formatProvider, out TimeSpan result) =>
        TimeSpanText.Parse(input, formatProvider, out result) == ParseStatus.Parsed;

    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider? formatProvider, out TimeSpan result) =>
        TimeSpanText.Parse(input, formatProvider, out result) == ParseStatus.Parsed;

    public static TimeSpan ParseExact(string input, string format, IFormatProvider? formatProvider) =>
        ParseExact(input, format, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(
        string input, string format, IFormatProvider? formatProvider, TimeSpanStyles styles) =>
        ParseExact(
            Require.Text(input, nameof(input)),
            format ?? throw new ArgumentNullException(nameof(format)),
            formatProvider,
            styles);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string? format,
        IFormatProvider? formatProvider,
        out TimeSpan result) =>
        TryParseExact(input.AsSpan(), format, formatProvider, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string? format,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles,
        out TimeSpan result) =>
        TryParseExact(input.AsSpan(), format, formatProvider, styles, out result);

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider? formatProvider) =>
        ParseExact(input, formats, formatProvider, TimeSpanStyles.None);

    public static TimeSpan ParseExact(
        string input, string[] formats, IFormatProvider? formatProvider, TimeSpanStyles styles) =>
        ParseExact(
            Require.Text(input, nameof(input)),
            formats ?? throw new ArgumentNullException(nameof(formats)),
            formatProvider,
            styles);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        out TimeSpan result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles,
        out TimeSpan result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, styles, out result);

    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input,
        ReadOnlySpan<char> format,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles = TimeSpanStyles.None) =>
        TimeSpanText.Value(
            TimeSpanText.ParseExact(input, format, formatProvider, styles, out TimeSpan value), value, input);

    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input,
        string[] formats,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles = TimeSpanStyles.None) =>
        TryParseExact(input, formats, formatProvider, styles, out TimeSpan value)
            ? value
            : throw DateTimeParser.Failure(input);

    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider? formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, TimeSpanStyles.None, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> input,
        ReadOnlySpan<char> format,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles,
        out TimeSpan result) =>
        TimeSpanText.ParseExact(input, format, formatProvider, styles, out result) == ParseStatus.Parsed;

    public static bool TryParseExact(
        ReadOnlySpan<char> input,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? formatProvider,
        TimeSpanStyles styles,
        out TimeSpan result)
    {
        foreach (string format in formats.AsSpan())
        {
            if (TryParseExact(input, format, formatProvider, styles, out result))
                return true;
        }

        return Conversion.Decline(out result);
    }

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider) =>
        TimeSpanText.Append(ref text, this, format, provider);
}
