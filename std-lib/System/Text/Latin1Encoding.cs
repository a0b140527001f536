namespace System.Text;

/// <summary>The ISO 8859-1 encoding.</summary>
internal sealed class Latin1Encoding : Encoding
{
    public override string WebName => "iso-8859-1";

    public override int CodePage => 28591;

    public override int GetMaxByteCount(int charCount) => checked(charCount + 1);

    internal override int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes) => Narrow(chars, bytes, '\u00FF');

    internal override int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars) => Widen(bytes, chars, '\u00FF');
}
