namespace System.Buffers.Binary;

public static partial class BinaryPrimitives
{
    public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<short>(source);

    public static bool TryReadInt16LittleEndian(ReadOnlySpan<byte> source, out short value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteInt16LittleEndian(Span<byte> destination, short value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteInt16LittleEndian(Span<byte> destination, short value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ushort>(source);

    public static bool TryReadUInt16LittleEndian(ReadOnlySpan<byte> source, out ushort value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteUInt16LittleEndian(Span<byte> destination, ushort value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<int>(source);

    public static bool TryReadInt32LittleEndian(ReadOnlySpan<byte> source, out int value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteInt32LittleEndian(Span<byte> destination, int value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteInt32LittleEndian(Span<byte> destination, int value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<uint>(source);

    public static bool TryReadUInt32LittleEndian(ReadOnlySpan<byte> source, out uint value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteUInt32LittleEndian(Span<byte> destination, uint value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<long>(source);

    public static bool TryReadInt64LittleEndian(ReadOnlySpan<byte> source, out long value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteInt64LittleEndian(Span<byte> destination, long value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteInt64LittleEndian(Span<byte> destination, long value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<ulong>(source);

    public static bool TryReadUInt64LittleEndian(ReadOnlySpan<byte> source, out ulong value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteUInt64LittleEndian(Span<byte> destination, ulong value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static Int128 ReadInt128LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<Int128>(source);

    public static bool TryReadInt128LittleEndian(ReadOnlySpan<byte> source, out Int128 value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteInt128LittleEndian(Span<byte> destination, Int128 value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteInt128LittleEndian(Span<byte> destination, Int128 value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static UInt128 ReadUInt128LittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<UInt128>(source);

    public static bool TryReadUInt128LittleEndian(ReadOnlySpan<byte> source, out UInt128 value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteUInt128LittleEndian(Span<byte> destination, UInt128 value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteUInt128LittleEndian(Span<byte> destination, UInt128 value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static nint ReadIntPtrLittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<nint>(source);

    public static bool TryReadIntPtrLittleEndian(ReadOnlySpan<byte> source, out nint value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteIntPtrLittleEndian(Span<byte> destination, nint value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteIntPtrLittleEndian(Span<byte> destination, nint value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static nuint ReadUIntPtrLittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<nuint>(source);

    public static bool TryReadUIntPtrLittleEndian(ReadOnlySpan<byte> source, out nuint value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteUIntPtrLittleEndian(Span<byte> destination, nuint value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteUIntPtrLittleEndian(Span<byte> destination, nuint value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static Half ReadHalfLittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<Half>(source);

    public static bool TryReadHalfLittleEndian(ReadOnlySpan<byte> source, out Half value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteHalfLittleEndian(Span<byte> destination, Half value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteHalfLittleEndian(Span<byte> destination, Half value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static float ReadSingleLittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<float>(source);

    public static bool TryReadSingleLittleEndian(ReadOnlySpan<byte> source, out float value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteSingleLittleEndian(Span<byte> destination, float value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteSingleLittleEndian(Span<byte> destination, float value) =>
        MemoryMarshal.TryWrite(destination, value);

    public static double ReadDoubleLittleEndian(ReadOnlySpan<byte> source) => MemoryMarshal.Read<double>(source);

    public static bool TryReadDoubleLittleEndian(ReadOnlySpan<byte> source, out double value) =>
        MemoryMarshal.TryRead(source, out value);

    public static void WriteDoubleLittleEndian(Span<byte> destination, double value) =>
        MemoryMarshal.Write(destination, value);

    public static bool TryWriteDoubleLittleEndian(Span<byte> destination, double value) =>
        MemoryMarshal.TryWrite(destination, value);
}
