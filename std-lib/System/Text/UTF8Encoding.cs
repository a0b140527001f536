namespace System.Text;

/// <summary>The UTF-8 encoding.</summary>
public class UTF8Encoding : Encoding
{
    private readonly bool _hasPreamble;
    private readonly bool _isStrict;

    public UTF8Encoding()
    {
    }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier)
    {
        _hasPreamble = encoderShouldEmitUTF8Identifier;
    }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
        : this(encoderShouldEmitUTF8Identifier)
    {
        _isStrict = throwOnInvalidBytes;
    }

    public override int CodePage => 65001;

    public override string WebName => "utf-8";

    public override byte[] GetPreamble() => GetBytes(_hasPreamble ? "\uFEFF" : "");

    public override int GetMaxByteCount(int charCount) => checked(3 * (charCount + 1));

    // A strict encoding finds what was replaced by converting back.
    internal override int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = FromUtf16(ref chars._reference, chars.Length, ref bytes._reference, bytes.Length);
        return _isStrict && !chars.SequenceEqual(UTF8.GetString(bytes.Slice(0, count)).Text)
            ? throw new EncoderFallbackException()
            : count;
    }

    internal override int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = ToUtf16(ref bytes._reference, bytes.Length, ref chars._reference, chars.Length);
        return _isStrict && !bytes.SequenceEqual(new ReadOnlySpan<byte>(UTF8.GetBytes(chars.Slice(0, count).ToArray())))
            ? throw new DecoderFallbackException()
            : count;
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes)
    {
        for (int length = 1; length <= 3 && length <= bytes.Length; length++)
        {
            byte lead = bytes[bytes.Length - length];
            if ((lead & 0xC0) != 0x80)
                return length < byte.LeadingZeroCount((byte)~lead) ? length : 0;
        }

        return 0;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int FromUtf16(ref char chars, int count, ref byte bytes, int capacity);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int ToUtf16(ref byte bytes, int count, ref char chars, int capacity);
}
