namespace System.Numerics;

/// <summary>Counts and rotates the bits of integers.</summary>
public static class BitOperations
{
    [Intrinsic]
    public static extern int PopCount(uint value);

    [Intrinsic]
    public static extern int PopCount(ulong value);

    [Intrinsic]
    public static extern int LeadingZeroCount(uint value);

    [Intrinsic]
    public static extern int LeadingZeroCount(ulong value);

    [Intrinsic]
    public static extern int TrailingZeroCount(uint value);

    [Intrinsic]
    public static extern int TrailingZeroCount(ulong value);

    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);

    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);

    public static int Log2(uint value) => 31 - LeadingZeroCount(value | 1);

    public static int Log2(ulong value) => 63 - LeadingZeroCount(value | 1);

    public static bool IsPow2(int value) => int.IsPow2(value);

    public static bool IsPow2(uint value) => uint.IsPow2(value);

    public static bool IsPow2(long value) => long.IsPow2(value);

    public static bool IsPow2(ulong value) => ulong.IsPow2(value);

    public static uint RoundUpToPowerOf2(uint value) => value <= 1 ? value : 2u << Log2(value - 1);

    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : 2ul << Log2(value - 1);

    public static uint RotateLeft(uint value, int offset) => (value << offset) | (value >> (32 - offset));

    public static ulong RotateLeft(ulong value, int offset) => (value << offset) | (value >> (64 - offset));

    public static uint RotateRight(uint value, int offset) => (value >> offset) | (value << (32 - offset));

    public static ulong RotateRight(ulong value, int offset) => (value >> offset) | (value << (64 - offset));

    public static int PopCount(nuint value) => PopCount((ulong)value);

    public static int LeadingZeroCount(nuint value) => LeadingZeroCount((ulong)value);

    public static int TrailingZeroCount(nuint value) => TrailingZeroCount((ulong)value);

    public static int Log2(nuint value) => Log2((ulong)value);

    public static int TrailingZeroCount(nint value) => TrailingZeroCount((ulong)value);

    public static bool IsPow2(nint value) => nint.IsPow2(value);

    public static bool IsPow2(nuint value) => nuint.IsPow2(value);

    public static nuint RoundUpToPowerOf2(nuint value) => (nuint)RoundUpToPowerOf2((ulong)value);

    public static nuint RotateLeft(nuint value, int offset) => (nuint)RotateLeft((ulong)value, offset);

    public static nuint RotateRight(nuint value, int offset) => (nuint)RotateRight((ulong)value, offset);

    public static uint Crc32C(uint crc, byte data) => Crc32C(crc, data, 8);

    public static uint Crc32C(uint crc, ushort data) => Crc32C(crc, data, 16);

    public static uint Crc32C(uint crc, uint data) => Crc32C(crc, data, 32);

    public static uint Crc32C(uint crc, ulong data) => Crc32C(crc, data, 64);

    private static uint Crc32C(uint crc, ulong data, int bits)
    {
        const uint ReversedPolynomial = 0x82F63B78;
        ulong rest = crc ^ data;
        for (; bits > 0; bits--)
            rest = rest >> 1 ^ (rest & 1) * ReversedPolynomial;
        return (uint)rest;
    }
}
