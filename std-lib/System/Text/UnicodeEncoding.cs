namespace System.Text;

/// <summary>The UTF-16 encoding, in either byte order.</summary>
public class UnicodeEncoding : Encoding
{
    private readonly int _lowByte;
    private readonly bool _hasPreamble;

    public UnicodeEncoding() : this(false, true)
    {
    }

    public UnicodeEncoding(bool bigEndian, bool byteOrderMark)
    {
        _lowByte = bigEndian ? 1 : 0;
        _hasPreamble = byteOrderMark;
    }

    public override string WebName => _lowByte == 0 ? "utf-16" : "utf-16BE";

    public override int CodePage => 1200 + _lowByte;

    public override byte[] GetPreamble() => GetBytes(_hasPreamble ? "\uFEFF" : "");

    public override int GetMaxByteCount(int charCount) => checked(2 * (charCount + 1));

    internal override int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length; i++)
        {
            bytes[2 * i + _lowByte] = (byte)chars[i];
            bytes[2 * i + 1 - _lowByte] = (byte)(chars[i] >> 8);
        }

        return 2 * chars.Length;
    }

    internal override int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = bytes.Length / 2;
        for (int i = 0; i < count; i++)
            chars[i] = (char)(bytes[2 * i + _lowByte] | bytes[2 * i + 1 - _lowByte] << 8);

        if (bytes.Length % 2 != 0)
            chars[count++] = Replacement;

        return count;
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes) => bytes.Length % 2;
}
