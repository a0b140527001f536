namespace System.Text.Codecs;

/// <summary>UTF-16, in either byte order.</summary>
internal sealed class Utf16Codec(bool isBigEndian)
    : Codec(
        isBigEndian ? 1201 : 1200,
        isBigEndian ? "utf-16BE" : "utf-16",
        isBigEndian ? "Unicode (Big-Endian)" : "Unicode")
{
    public override int MaxWidth => 2;

    public override int MinWidth => 2;

    public override int DecodableLength(ReadOnlySpan<byte> bytes, out int faultLength)
    {
        int length = 0;
        while (length + 1 < bytes.Length && WidthAt(bytes, length) is > 0 and int width)
            length += width;
        faultLength = Math.Min(bytes.Length - length, 2);
        return length;
    }

    public override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        Span<char> units = MemoryMarshal.Cast<byte, char>(bytes);
        for (int i = 0; i < chars.Length; i++)
            units[i] = Ordered(chars[i]);
        return 2 * chars.Length;
    }

    public override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        Encode(MemoryMarshal.Cast<byte, char>(bytes), MemoryMarshal.AsBytes(chars)) / 2;

    public override int IncompleteTail(ReadOnlySpan<byte> bytes) =>
        bytes.Length % 2 + (bytes.Length >= 2 && char.IsHighSurrogate(UnitAt(bytes, bytes.Length / 2 * 2 - 2)) ? 2 : 0);

    private char Ordered(char unit) => isBigEndian ? (char)(unit << 8 | unit >> 8) : unit;

    private char UnitAt(ReadOnlySpan<byte> bytes, int index) => Ordered((char)(bytes[index] | bytes[index + 1] << 8));

    private int WidthAt(ReadOnlySpan<byte> bytes, int index) =>
        !char.IsSurrogate(UnitAt(bytes, index))
            ? 2
            : index + 3 < bytes.Length && char.IsSurrogatePair(UnitAt(bytes, index), UnitAt(bytes, index + 2)) ? 4 : 0;
}
