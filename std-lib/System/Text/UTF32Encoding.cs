using System.Text.Codecs;

namespace System.Text;

/// <summary>The UTF-32 encoding, in either byte order.</summary>
public sealed class UTF32Encoding : Encoding
{
    public UTF32Encoding() : this(false, true)
    {
    }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false)
    {
    }

    public UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
        : base(new Utf32Codec(bigEndian), byteOrderMark, throwOnInvalidCharacters)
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
