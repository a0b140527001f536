namespace System.Buffers.Binary;

/// <summary>Reads and writes numbers in a stated byte order.</summary>
public static partial class BinaryPrimitives
{
    public static byte ReverseEndianness(byte value) => value;

    public static sbyte ReverseEndianness(sbyte value) => value;

    public static short ReverseEndianness(short value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<short> source, Span<short> destination) =>
        ReverseAll(source, destination);

    public static ushort ReverseEndianness(ushort value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<ushort> source, Span<ushort> destination) =>
        ReverseAll(source, destination);

    public static int ReverseEndianness(int value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<int> source, Span<int> destination) =>
        ReverseAll(source, destination);

    public static uint ReverseEndianness(uint value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<uint> source, Span<uint> destination) =>
        ReverseAll(source, destination);

    public static long ReverseEndianness(long value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<long> source, Span<long> destination) =>
        ReverseAll(source, destination);

    public static ulong ReverseEndianness(ulong value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<ulong> source, Span<ulong> destination) =>
        ReverseAll(source, destination);

    public static Int128 ReverseEndianness(Int128 value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<Int128> source, Span<Int128> destination) =>
        ReverseAll(source, destination);

    public static UInt128 ReverseEndianness(UInt128 value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<UInt128> source, Span<UInt128> destination) =>
        ReverseAll(source, destination);

    public static nint ReverseEndianness(nint value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<nint> source, Span<nint> destination) =>
        ReverseAll(source, destination);

    public static nuint ReverseEndianness(nuint value) => Reversed(value);

    public static void ReverseEndianness(ReadOnlySpan<nuint> source, Span<nuint> destination) =>
        ReverseAll(source, destination);

    private static bool TryReadReversed<T>(ReadOnlySpan<byte> source, out T value) where T : struct
    {
        bool fits = MemoryMarshal.TryRead(source, out value);
        value = Reversed(value);
        return fits;
    }

    private static void ReverseAll<T>(ReadOnlySpan<T> source, Span<T> destination) where T : struct
    {
        source.CopyTo(destination);
        foreach (ref T value in destination[..source.Length])
            value = Reversed(value);
    }

    private static T Reversed<T>(T value) where T : struct
    {
        MemoryMarshal.AsBytes(new Span<T>(ref value)).Reverse();
        return value;
    }
}
