namespace System.Numerics;

/// <summary>Reads and writes complex numbers, as <c>&lt;real; imaginary&gt;</c>.</summary>
public readonly partial struct Complex : IWritable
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

    void IWritable.WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider)
    {
        text.Append('<');
        FloatFormatter.Append(ref text, Real, FloatKind.Double, format, provider);
        text.Append("; ");
        FloatFormatter.Append(ref text, Imaginary, FloatKind.Double, format, provider);
        text.Append('>');
    }

    public static Complex Parse(string s, IFormatProvider? provider) => Parse(s, FloatParser.DefaultStyle, provider);

    public static Complex Parse(string s, NumberStyles style, IFormatProvider? provider) =>
        Parse(Require.Text(s, nameof(s)), style, provider);

    public static Complex Parse(ReadOnlySpan<char> s, IFormatProvider? provider) =>
        Parse(s, FloatParser.DefaultStyle, provider);

    public static Complex Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider) =>
        TryParse(s, style, provider, out Complex result) ? result : throw Errors.TooLargeFor("a complex number");

    public static bool TryParse([NotNullWhen(true)] string? s, IFormatProvider? provider, out Complex result) =>
        TryParse(s.AsSpan(), provider, out result);

    public static bool TryParse(
        [NotNullWhen(true)] string? s, NumberStyles style, IFormatProvider? provider, out Complex result) =>
        TryParse(s.AsSpan(), style, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider? provider, out Complex result) =>
        TryParse(s, FloatParser.DefaultStyle, provider, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider? provider, out Complex result)
    {
        result = default;
        if (NumberParser.TrimWhite(s, style) is not ['<', .. var parts, '>']
            || parts.IndexOf(';') is not (>= 0 and int end))
            return false;

        ReadOnlySpan<char> rest = parts[(end + 1)..] is [' ', .. var trimmed] ? trimmed : parts[(end + 1)..];
        if (!double.TryParse(parts[..end], style, provider, out double real)
            || !double.TryParse(rest, style, provider, out double imaginary))
            return false;

        result = new Complex(real, imaginary);
        return true;
    }
}
