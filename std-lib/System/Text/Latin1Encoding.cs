using System.Text.Codecs;

namespace System.Text;

/// <summary>The ISO 8859-1 encoding.</summary>
internal sealed class Latin1Encoding : Encoding
{
    public Latin1Encoding()
        : base(new SingleByteCodec(28591, "iso-8859-1", "Western European (ISO)", 0xFF), false, false)
    {
    }

    public override int GetByteCount(char[] chars, int index, int count) => CountBytes(Part(chars, index, count));

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        Encode(Part(chars, charIndex, charCount), Rest(bytes, byteIndex));

    public override int GetCharCount(byte[] bytes, int index, int count) => Decode(Part(bytes, index, count)).Length;

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        Decode(Part(bytes, byteIndex, byteCount), Rest(chars, charIndex));

    public override int GetMaxByteCount(int charCount) => MaxBytes(charCount);

    public override int GetMaxCharCount(int byteCount) => MaxChars(byteCount);
}
