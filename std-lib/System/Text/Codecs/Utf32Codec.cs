using System.Buffers.Binary;

namespace System.Text.Codecs;

/// <summary>UTF-32, in either byte order.</summary>
internal sealed class Utf32Codec(bool isBigEndian)
    : Codec(
        isBigEndian ? 12001 : 12000,
        isBigEndian ? "utf-32BE" : "utf-32",
        isBigEndian ? "Unicode (UTF-32 Big-Endian)" : "Unicode (UTF-32)")
{
    public override int MaxWidth => 4;

    public override int MinWidth => 4;

    public override int DecodableLength(ReadOnlySpan<byte> bytes, out int faultLength)
    {
        ReadOnlySpan<int> values = MemoryMarshal.Cast<byte, int>(bytes);
        int count = 0;
        while (count < values.Length && Rune.IsValid(Ordered(values[count])))
            count++;
        faultLength = Math.Min(bytes.Length - 4 * count, 4);
        return 4 * count;
    }

    public override int CountBytes(ReadOnlySpan<char> chars)
    {
        int count = 0;
        foreach (char c in chars)
            count += char.IsLowSurrogate(c) ? 0 : 1;
        return checked(4 * count);
    }

    public override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0;
        foreach (Rune rune in chars.EnumerateRunes())
            MemoryMarshal.Cast<byte, int>(bytes)[count++] = Ordered(rune.Value);
        return 4 * count;
    }

    public override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = 0;
        foreach (int value in MemoryMarshal.Cast<byte, int>(bytes))
            count += new Rune(Ordered(value)).EncodeToUtf16(chars.Slice(count));
        return count;
    }

    private int Ordered(int value) => isBigEndian ? BinaryPrimitives.ReverseEndianness(value) : value;
}
