namespace System.Text;

/// <summary>The UTF-32 encoding, in little-endian order.</summary>
public sealed class UTF32Encoding : Encoding
{
    public override string WebName => "utf-32";

    public override int CodePage => 12000;

    public override byte[] GetPreamble() => GetBytes("\uFEFF");

    public override int GetMaxByteCount(int charCount) => checked(4 * (charCount + 1));

    internal override int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0;
        foreach (Rune rune in chars.ToString().EnumerateRunes())
            MemoryMarshal.Cast<byte, int>(bytes)[count++] = rune.Value;

        return 4 * count;
    }

    internal override int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = 0;
        foreach (int value in MemoryMarshal.Cast<byte, int>(bytes))
            count += (Rune.TryCreate(value, out Rune rune) ? rune : Rune.ReplacementChar)
                .EncodeToUtf16(chars.Slice(count));

        if (IncompleteTail(bytes) > 0)
            chars[count++] = Replacement;

        return count;
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes) => bytes.Length % 4;
}
