using System.Numerics;

namespace System;

/// <summary>Reads and writes dates.</summary>
public readonly partial struct DateOnly : IWritable, ISpanParsable<DateOnly>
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

    public string ToShortDateString() => ToString();

    public string ToLongDateString() => ToString("D");

    public static DateOnly Parse(string s) => Parse(s, null);

    public static DateOnly Parse(string s, IFormatProvider? provider) => Parse(s, provider, DateTimeStyles.None);

    public static DateOnly Parse(string s, IFormatProvider? provider, DateTimeStyles style = DateTimeStyles.None) =>
        Parse(Require.Text(s, nameof(s)), provider, style);

    public static DateOnly Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, provider, DateTimeStyles.None);

    public static DateOnly Parse(
        ReadOnlySpan<char> s, IFormatProvider? provider = null, DateTimeStyles style = DateTimeStyles.None) =>
        TryParse(s, provider, style, out DateOnly result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParse([NotNullWhen(true)] string? s, out DateOnly result) => TryParse(s, null, out result);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out DateOnly result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(ReadOnlySpan<char> s, out DateOnly result) => TryParse(s, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out DateOnly result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, IFormatProvider? provider, DateTimeStyles style, out DateOnly result) =>
        TryParse(s.AsSpan(), provider, style, out result);

    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider? provider, DateTimeStyles style, out DateOnly result) =>
        Nullable.TryGet(From(DateTimeParser.Parse(s, provider, style), style), out result);

    public static DateOnly ParseExact(string s, string format) => ParseExact(s, format, null, DateTimeStyles.None);

    public static DateOnly ParseExact(string s, string[] formats) => ParseExact(s, formats, null, DateTimeStyles.None);

    public static DateOnly ParseExact(ReadOnlySpan<char> s, string[] formats) =>
        ParseExact(s, formats, null, DateTimeStyles.None);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s, [NotNullWhen(true)] string? format, out DateOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s, [NotNullWhen(true)] string?[]? formats, out DateOnly result) =>
        TryParseExact(s, formats, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, out DateOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s, [NotNullWhen(true)] string?[]? formats, out DateOnly result) =>
        TryParseExact(s, formats, null, DateTimeStyles.None, out result);

    public static DateOnly ParseExact(
        string s, string format, IFormatProvider? provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Require.Text(s, nameof(s)), Require.Text(format, nameof(format)), provider, style);

    public static DateOnly ParseExact(
        string s, string[] formats, IFormatProvider? provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Require.Text(s, nameof(s)), formats, provider, style);

    public static DateOnly ParseExact(
        ReadOnlySpan<char> s,
        ReadOnlySpan<char> format,
        IFormatProvider? provider = null,
        DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, format, provider, style, out DateOnly result) ? result : throw DateTimeParser.Failure(s);

    public static DateOnly ParseExact(
        ReadOnlySpan<char> s,
        string[] formats,
        IFormatProvider? provider,
        DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, formats, provider, style, out DateOnly result) ? result : throw DateTimeParser.Failure(s);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s,
        [NotNullWhen(true)] string? format,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateOnly result) =>
        TryParseExact(s.AsSpan(), format, provider, style, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? s,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateOnly result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s,
        ReadOnlySpan<char> format,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateOnly result) =>
        Nullable.TryGet(
            From(DateTimeParser.ParseExact(s, Pattern(format, ref provider), provider, style), style), out result);

    public static bool TryParseExact(
        ReadOnlySpan<char> s,
        [NotNullWhen(true)] string?[]? formats,
        IFormatProvider? provider,
        DateTimeStyles style,
        out DateOnly result)
    {
        foreach (string format in formats.AsSpan())
        {
            if (TryParseExact(s, format, provider, style, out result))
                return true;
        }

        return Conversion.Decline(out result);
    }

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        ReadOnlySpan<char> pattern = format.IsEmpty
            ? "d"
            : format.Length > 1 ? DateTimeFormatter.Without("hHmsfFtzK:", format) : Pattern(format, ref provider);
        DateTimeFormatter.Append(
            ref text, Midnight, null, pattern.IsEmpty ? throw Errors.BadFormat() : pattern, provider);
    }

    /// <summary>
    /// The format of <see cref="DateTime"/> that stands for one of this type: an empty one if none does.
    /// </summary>
    private static ReadOnlySpan<char> Pattern(ReadOnlySpan<char> format, scoped ref IFormatProvider provider)
    {
        if (format is not ['o' or 'O' or 'r' or 'R'])
            return format is [not ('d' or 'D' or 'm' or 'M' or 'y' or 'Y')] ? default : format;

        provider = CultureInfo.InvariantCulture;
        return format is "o" or "O" ? "yyyy-MM-dd" : "ddd, dd MMM yyyy";
    }

    private static DateOnly? From(DateTimeFields fields, DateTimeStyles styles) =>
        fields is { Hour: < 0, Offset: null } or { IsSortable: true }
            && fields.ToReading(styles | DateTimeStyles.NoCurrentDateDefault) is DateTime reading
            ? FromDateTime(reading)
            : null;
}
