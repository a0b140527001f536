namespace System.Buffers;

/// <summary>Reads integers from a sequence of bytes.</summary>
public static class SequenceReaderExtensions
{
    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, true, out value);

    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, true, out value);

    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, true, out value);

    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, false, out value);

    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, false, out value);

    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, false, out value);

    private static bool TryRead<T>(ref SequenceReader<byte> reader, bool isBigEndian, out T value) where T : struct
    {
        value = default;
        Span<byte> bytes = MemoryMarshal.AsBytes(new Span<T>(ref value));
        if (!reader.TryReadExact(bytes.Length, out ReadOnlySequence<byte> read))
            return false;

        read.CopyTo(bytes);
        if (isBigEndian)
            bytes.Reverse();

        return true;
    }
}
