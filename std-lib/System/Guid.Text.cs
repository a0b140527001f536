namespace System;

/// <summary>Reads and writes identifiers.</summary>
public readonly partial struct Guid : IWritable, ISpanParsable<Guid>, IUtf8SpanParsable<Guid>
{
    private const string Formats = "DNBPX";

    public override string ToString() => ToString(null, null);

    public string ToString(string? format) => ToString(format, null);

    public string ToString(string? format, IFormatProvider? provider) => Formatting.ToString(this, format, provider);

    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default) =>
        Formatting.TryWrite(this, destination, out charsWritten, format, null);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default) =>
        Formatting.TryWrite(this, utf8Destination, out bytesWritten, format, null);

    public static Guid Parse(string input) => Parse(Require.Text(input, nameof(input)));

    public static Guid Parse(ReadOnlySpan<char> input) =>
        TryParse(input, out Guid result) ? result : throw Malformed(input);

    public static Guid Parse(ReadOnlySpan<byte> utf8Text) => Parse(Utf8Text.Decode(utf8Text));

    public static Guid ParseExact(string input, string format) =>
        ParseExact(Require.Text(input, nameof(input)), Require.Text(format, nameof(format)));

    public static Guid ParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format) =>
        TryParseExact(input, format, out Guid result) ? result : throw Malformed(input);

    public static bool TryParse([NotNullWhen(true)] string? input, out Guid result) =>
        TryParse(input.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Guid result) =>
        TryParse(Utf8Text.Decode(utf8Text), out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result)
    {
        result = default;
        for (int i = 0; i < Formats.Length; i++)
        {
            if (TryParseExact(input, Formats.AsSpan(i, 1), out result))
                return true;
        }

        return false;
    }

    public static Guid Parse(string s, IFormatProvider? provider) => Parse(s);

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out Guid result) =>
        TryParse(s, out result);

    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider? provider) => Parse(s);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out Guid result) =>
        TryParse(s, out result);

    public static Guid Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider) => Parse(utf8Text);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider? provider, out Guid result) =>
        TryParse(utf8Text, out result);

    public static bool TryParseExact(
        [NotNullWhen(true)] string? input, [NotNullWhen(true)] string? format, out Guid result) =>
        TryParseExact(input.AsSpan(), format, out result);

    public static bool TryParseExact(ReadOnlySpan<char> input, ReadOnlySpan<char> format, out Guid result)
    {
        input = input.Trim();
        string picture = PictureOf(format);
        bool matches = input.Length == picture?.Length;
        UInt128 number = 0;
        for (int i = 0; matches && i < picture.Length; i++)
        {
            matches = picture[i] == '#'
                ? char.IsAsciiHexDigit(input[i])
                : picture[i] == char.ToLowerInvariant(input[i]);
            number = picture[i] == '#' ? number << 4 | char.DigitValue(input[i]) : number;
        }

        result = matches ? FromNumber(number) : default;
        return matches;
    }

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        string picture = PictureOf(format.IsEmpty ? "D" : format) ?? throw Errors.BadFormat();
        Span<char> written = text.Extend(picture.Length);
        UInt128 rest = Number;
        for (int i = picture.Length - 1; i >= 0; i--)
        {
            written[i] = picture[i] == '#' ? "0123456789abcdef"[(int)rest.Lower & 15] : picture[i];
            rest = picture[i] == '#' ? rest >> 4 : rest;
        }
    }

    private static Exception Malformed(ReadOnlySpan<char> text) =>
        new FormatException("'" + text.ToString() + "' is not a GUID.");

    private static string PictureOf(ReadOnlySpan<char> format) => format switch
    {
        "D" or "d" => "########-####-####-####-############",
        "N" or "n" => "################################",
        "B" or "b" => "{########-####-####-####-############}",
        "P" or "p" => "(########-####-####-####-############)",
        "X" or "x" => "{0x########,0x####,0x####,{0x##,0x##,0x##,0x##,0x##,0x##,0x##,0x##}}",
        _ => null,
    };
}
