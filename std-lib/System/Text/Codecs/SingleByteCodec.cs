namespace System.Text.Codecs;

/// <summary>An encoding of the first characters of Unicode, each as one byte.</summary>
internal sealed class SingleByteCodec(
    int codePage, string webName, string name, byte highest) : Codec(codePage, webName, name)
{
    public override int MaxWidth => 1;

    public override int MinWidth => 1;

    public override int EncodableLength(ReadOnlySpan<char> chars)
    {
        int length = AsciiRuns.Length(chars);
        while (length < chars.Length && chars[length] <= highest)
            length++;
        return length;
    }

    public override int DecodableLength(ReadOnlySpan<byte> bytes, out int faultLength)
    {
        faultLength = 1;
        int length = 0;
        while (length < bytes.Length && bytes[length] <= highest)
            length++;
        return length;
    }

    public override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; i < chars.Length; i++)
            bytes[i] = (byte)chars[i];
        return chars.Length;
    }

    public override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        for (int i = 0; i < bytes.Length; i++)
            chars[i] = (char)bytes[i];
        return bytes.Length;
    }
}
