using System.Buffers;

namespace System.Text.Codecs;

/// <summary>UTF-8.</summary>
internal sealed class Utf8Codec() : Codec(65001, "utf-8", "Unicode (UTF-8)")
{
    public override int MaxWidth => 3;

    public override int MinWidth => 1;

    public override bool Repairs => true;

    public override int DecodableLength(ReadOnlySpan<byte> bytes, out int faultLength)
    {
        int length = 0;
        while (Rune.DecodeFromUtf8(bytes.Slice(length), out _, out faultLength) == OperationStatus.Done)
            length += faultLength;
        return length;
    }

    public override int CountBytes(ReadOnlySpan<char> chars)
    {
        long count = chars.Length;
        for (int i = AsciiRuns.Length(chars); i < chars.Length; i++)
        {
            count += chars[i] < 0x80 ? 0 : chars[i] < 0x800 ? 1 : 2;
            if (i + 1 < chars.Length && char.IsSurrogatePair(chars[i], chars[i + 1]))
                i++;
        }

        return checked((int)count);
    }

    public override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        UTF8Encoding.FromUtf16(ref chars._reference, chars.Length, ref bytes._reference, bytes.Length);

    public override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        UTF8Encoding.ToUtf16(ref bytes._reference, bytes.Length, ref chars._reference, chars.Length);

    public override int IncompleteTail(ReadOnlySpan<byte> bytes) =>
        Rune.DecodeLastFromUtf8(bytes, out _, out int length) == OperationStatus.NeedMoreData ? length : 0;
}
