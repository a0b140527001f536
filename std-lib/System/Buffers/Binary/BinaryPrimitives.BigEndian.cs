namespace System.Buffers.Binary;

public static partial class BinaryPrimitives
{
    public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<short>(source));

    public static bool TryReadInt16BigEndian(ReadOnlySpan<byte> source, out short value) =>
        TryReadReversed(source, out value);

    public static void WriteInt16BigEndian(Span<byte> destination, short value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteInt16BigEndian(Span<byte> destination, short value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<ushort>(source));

    public static bool TryReadUInt16BigEndian(ReadOnlySpan<byte> source, out ushort value) =>
        TryReadReversed(source, out value);

    public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteUInt16BigEndian(Span<byte> destination, ushort value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<int>(source));

    public static bool TryReadInt32BigEndian(ReadOnlySpan<byte> source, out int value) =>
        TryReadReversed(source, out value);

    public static void WriteInt32BigEndian(Span<byte> destination, int value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteInt32BigEndian(Span<byte> destination, int value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<uint>(source));

    public static bool TryReadUInt32BigEndian(ReadOnlySpan<byte> source, out uint value) =>
        TryReadReversed(source, out value);

    public static void WriteUInt32BigEndian(Span<byte> destination, uint value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteUInt32BigEndian(Span<byte> destination, uint value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<long>(source));

    public static bool TryReadInt64BigEndian(ReadOnlySpan<byte> source, out long value) =>
        TryReadReversed(source, out value);

    public static void WriteInt64BigEndian(Span<byte> destination, long value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteInt64BigEndian(Span<byte> destination, long value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<ulong>(source));

    public static bool TryReadUInt64BigEndian(ReadOnlySpan<byte> source, out ulong value) =>
        TryReadReversed(source, out value);

    public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteUInt64BigEndian(Span<byte> destination, ulong value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static Int128 ReadInt128BigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<Int128>(source));

    public static bool TryReadInt128BigEndian(ReadOnlySpan<byte> source, out Int128 value) =>
        TryReadReversed(source, out value);

    public static void WriteInt128BigEndian(Span<byte> destination, Int128 value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteInt128BigEndian(Span<byte> destination, Int128 value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static UInt128 ReadUInt128BigEndian(ReadOnlySpan<byte> source) =>
        Reversed(MemoryMarshal.Read<UInt128>(source));

    public static bool TryReadUInt128BigEndian(ReadOnlySpan<byte> source, out UInt128 value) =>
        TryReadReversed(source, out value);

    public static void WriteUInt128BigEndian(Span<byte> destination, UInt128 value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteUInt128BigEndian(Span<byte> destination, UInt128 value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static nint ReadIntPtrBigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<nint>(source));

    public static bool TryReadIntPtrBigEndian(ReadOnlySpan<byte> source, out nint value) =>
        TryReadReversed(source, out value);

    public static void WriteIntPtrBigEndian(Span<byte> destination, nint value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteIntPtrBigEndian(Span<byte> destination, nint value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static nuint ReadUIntPtrBigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<nuint>(source));

    public static bool TryReadUIntPtrBigEndian(ReadOnlySpan<byte> source, out nuint value) =>
        TryReadReversed(source, out value);

    public static void WriteUIntPtrBigEndian(Span<byte> destination, nuint value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteUIntPtrBigEndian(Span<byte> destination, nuint value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static Half ReadHalfBigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<Half>(source));

    public static bool TryReadHalfBigEndian(ReadOnlySpan<byte> source, out Half value) =>
        TryReadReversed(source, out value);

    public static void WriteHalfBigEndian(Span<byte> destination, Half value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteHalfBigEndian(Span<byte> destination, Half value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static float ReadSingleBigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<float>(source));

    public static bool TryReadSingleBigEndian(ReadOnlySpan<byte> source, out float value) =>
        TryReadReversed(source, out value);

    public static void WriteSingleBigEndian(Span<byte> destination, float value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteSingleBigEndian(Span<byte> destination, float value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));

    public static double ReadDoubleBigEndian(ReadOnlySpan<byte> source) => Reversed(MemoryMarshal.Read<double>(source));

    public static bool TryReadDoubleBigEndian(ReadOnlySpan<byte> source, out double value) =>
        TryReadReversed(source, out value);

    public static void WriteDoubleBigEndian(Span<byte> destination, double value) =>
        MemoryMarshal.Write(destination, Reversed(value));

    public static bool TryWriteDoubleBigEndian(Span<byte> destination, double value) =>
        MemoryMarshal.TryWrite(destination, Reversed(value));
}
