namespace System.Text;

/// <summary>A value of the library that has one routine for its text, whatever that is wanted as.</summary>
internal interface IWritable : ISpanFormattable, IUtf8SpanFormattable
{
    void WriteTo(ref TextBuilder text, scoped ReadOnlySpan<char> format, IFormatProvider provider);

    string IFormattable.ToString(string? format, IFormatProvider? formatProvider) =>
        Formatting.ToString(this, format, formatProvider);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider? provider) =>
        Formatting.TryWrite(this, destination, out charsWritten, format, provider);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider? provider) =>
        Formatting.TryWrite(this, utf8Destination, out bytesWritten, format, provider);
}
