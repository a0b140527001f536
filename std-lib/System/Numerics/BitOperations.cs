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
}
