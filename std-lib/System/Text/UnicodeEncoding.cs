using System.Text.Codecs;

namespace System.Text;

/// <summary>The UTF-16 encoding, in either byte order.</summary>
public class UnicodeEncoding : Encoding
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true)
    {
    }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false)
    {
    }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
        : base(new Utf16Codec(bigEndian), byteOrderMark, throwOnInvalidBytes)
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
