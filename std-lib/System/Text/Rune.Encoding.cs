using System.Buffers;

namespace System.Text;

/// <summary>Scalar values in UTF-8 and UTF-16.</summary>
public readonly partial struct Rune : IUtf8SpanParsable<Rune>
{
    public static OperationStatus DecodeFromUtf16(
        ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        bool isPair = source.Length > 1 && char.IsSurrogatePair(source[0], source[1]);
        charsConsumed = isPair ? 2 : Math.Min(source.Length, 1);
        bool isValid = isPair || (!source.IsEmpty && !char.IsSurrogate(source[0]));
        result = isPair ? new Rune(source[0], source[1]) : isValid ? new Rune(source[0]) : ReplacementChar;
        if (isValid)
            return OperationStatus.Done;

        return source.IsEmpty || (source.Length == 1 && char.IsHighSurrogate(source[0]))
            ? OperationStatus.NeedMoreData
            : OperationStatus.InvalidData;
    }

    /// <summary>
    /// Text that is not valid gives the replacement character for its longest part that could start a value.
    /// </summary>
    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        result = ReplacementChar;
        bytesConsumed = Math.Min(source.Length, 1);
        if (source.IsEmpty)
            return OperationStatus.NeedMoreData;

        int lead = source[0];
        if (lead is >= 0x80 and < 0xC2 or > 0xF4)
            return OperationStatus.InvalidData;

        // The second byte's range rules out overlong forms, surrogates and values past the last (Unicode, table 3-7).
        (int low, int high) = (lead == 0xE0
            ? 0xA0
            : lead == 0xF0 ? 0x90 : 0x80, lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF);
        int length = byte.LeadingZeroCount((byte)~lead);
        int value = lead & 0x7F >> length;
        for (; bytesConsumed < length; bytesConsumed++, (low, high) = (0x80, 0xBF))
        {
            if (bytesConsumed == source.Length)
                return OperationStatus.NeedMoreData;
            if (source[bytesConsumed] < low || source[bytesConsumed] > high)
                return OperationStatus.InvalidData;
            value = value << 6 | source[bytesConsumed] & 0x3F;
        }

        result = new Rune(value);
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf16(
        ReadOnlySpan<char> source, out Rune result, out int charsConsumed) =>
        DecodeFromUtf16(
            source.Slice(
                Math.Max(
                    source.Length - (source is [.., char high, char low] && char.IsSurrogatePair(high, low) ? 2 : 1),
                    0)),
            out result,
            out charsConsumed);

    public static OperationStatus DecodeLastFromUtf8(ReadOnlySpan<byte> source, out Rune value, out int bytesConsumed)
    {
        for (int length = Math.Min(source.Length, 4); ; length--)
        {
            OperationStatus status = DecodeFromUtf8(source[^length..], out value, out bytesConsumed);
            if (bytesConsumed == length)
                return status;
        }
    }

    public int EncodeToUtf8(Span<byte> destination) =>
        Formatting.RequireRoom(TryEncodeToUtf8(destination, out int written), written);

    public int EncodeToUtf16(Span<char> destination) =>
        Formatting.RequireRoom(TryEncodeToUtf16(destination, out int written), written);

    public bool TryEncodeToUtf8(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = destination.Length >= Utf8SequenceLength ? Utf8SequenceLength : 0;
        int rest = Value;
        for (int i = bytesWritten - 1; i > 0; i--, rest >>= 6)
            destination[i] = (byte)(0x80 | rest & 0x3F);
        if (bytesWritten > 0)
            destination[0] = (byte)(IsAscii ? rest : 0xFF00 >> bytesWritten | rest);
        return bytesWritten > 0;
    }

    public bool TryEncodeToUtf16(Span<char> destination, out int charsWritten) =>
        TextBuilder.TryCopy(IsBmp ? [(char)Value] : ToString(), destination, out charsWritten);

    static Rune IUtf8SpanParsable<Rune>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TryParse(utf8Text, out Rune result) ? result : throw new FormatException("The text is not one scalar value.");

    static bool IUtf8SpanParsable<Rune>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Rune result) =>
        TryParse(utf8Text, out result);

    private static bool TryParse(ReadOnlySpan<byte> text, out Rune result) =>
        DecodeFromUtf8(text, out result, out int length) == OperationStatus.Done && length == text.Length;
}
