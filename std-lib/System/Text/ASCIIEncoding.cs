namespace System.Text;

/// <summary>The ASCII encoding.</summary>
public class ASCIIEncoding : Encoding
{
    public override string WebName => "us-ascii";

    public override int CodePage => 20127;

    public override int GetMaxByteCount(int charCount) => checked(charCount + 1);

    internal override int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes) => Narrow(chars, bytes, '\u007F');

    internal override int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars) => Widen(bytes, chars, '\u007F');
}
