using System.Text.Codecs;

namespace System.Text;

/// <summary>The UTF-8 encoding.</summary>
public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false)
    {
    }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false)
    {
    }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
        : base(new Utf8Codec(), encoderShouldEmitUTF8Identifier, throwOnInvalidBytes)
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

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int FromUtf16(ref char chars, int count, ref byte bytes, int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern int ToUtf16(ref byte bytes, int count, ref char chars, int capacity);
}
