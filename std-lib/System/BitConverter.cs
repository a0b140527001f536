namespace System;

/// <summary>Converts values to and from the bytes that represent them.</summary>
public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    [Intrinsic]
    public static extern long DoubleToInt64Bits(double value);

    [Intrinsic]
    public static extern double Int64BitsToDouble(long value);

    [Intrinsic]
    public static extern int SingleToInt32Bits(float value);

    [Intrinsic]
    public static extern float Int32BitsToSingle(int value);

    public static short HalfToInt16Bits(Half value) => Unsafe.BitCast<Half, short>(value);

    public static Half Int16BitsToHalf(short value) => Unsafe.BitCast<short, Half>(value);

    public static ushort HalfToUInt16Bits(Half value) => (ushort)HalfToInt16Bits(value);

    public static Half UInt16BitsToHalf(ushort value) => Int16BitsToHalf((short)value);

    public static ulong DoubleToUInt64Bits(double value) => (ulong)DoubleToInt64Bits(value);

    public static double UInt64BitsToDouble(ulong value) => Int64BitsToDouble((long)value);

    public static uint SingleToUInt32Bits(float value) => (uint)SingleToInt32Bits(value);

    public static float UInt32BitsToSingle(uint value) => Int32BitsToSingle((int)value);

    public static byte[] GetBytes(bool value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, bool value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static bool ToBoolean(byte[] value, int startIndex) => Read<byte>(value, startIndex) != 0;

    public static bool ToBoolean(ReadOnlySpan<byte> value) => MemoryMarshal.Read<byte>(value) != 0;

    public static byte[] GetBytes(char value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, char value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static char ToChar(byte[] value, int startIndex) => Read<char>(value, startIndex);

    public static char ToChar(ReadOnlySpan<byte> value) => MemoryMarshal.Read<char>(value);

    public static byte[] GetBytes(short value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, short value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static short ToInt16(byte[] value, int startIndex) => Read<short>(value, startIndex);

    public static short ToInt16(ReadOnlySpan<byte> value) => MemoryMarshal.Read<short>(value);

    public static byte[] GetBytes(ushort value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, ushort value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static ushort ToUInt16(byte[] value, int startIndex) => Read<ushort>(value, startIndex);

    public static ushort ToUInt16(ReadOnlySpan<byte> value) => MemoryMarshal.Read<ushort>(value);

    public static byte[] GetBytes(int value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, int value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static int ToInt32(byte[] value, int startIndex) => Read<int>(value, startIndex);

    public static int ToInt32(ReadOnlySpan<byte> value) => MemoryMarshal.Read<int>(value);

    public static byte[] GetBytes(uint value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, uint value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static uint ToUInt32(byte[] value, int startIndex) => Read<uint>(value, startIndex);

    public static uint ToUInt32(ReadOnlySpan<byte> value) => MemoryMarshal.Read<uint>(value);

    public static byte[] GetBytes(long value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, long value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static long ToInt64(byte[] value, int startIndex) => Read<long>(value, startIndex);

    public static long ToInt64(ReadOnlySpan<byte> value) => MemoryMarshal.Read<long>(value);

    public static byte[] GetBytes(ulong value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, ulong value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static ulong ToUInt64(byte[] value, int startIndex) => Read<ulong>(value, startIndex);

    public static ulong ToUInt64(ReadOnlySpan<byte> value) => MemoryMarshal.Read<ulong>(value);

    public static byte[] GetBytes(float value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, float value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static float ToSingle(byte[] value, int startIndex) => Read<float>(value, startIndex);

    public static float ToSingle(ReadOnlySpan<byte> value) => MemoryMarshal.Read<float>(value);

    public static byte[] GetBytes(double value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, double value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static double ToDouble(byte[] value, int startIndex) => Read<double>(value, startIndex);

    public static double ToDouble(ReadOnlySpan<byte> value) => MemoryMarshal.Read<double>(value);

    public static byte[] GetBytes(Half value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, Half value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static Half ToHalf(byte[] value, int startIndex) => Read<Half>(value, startIndex);

    public static Half ToHalf(ReadOnlySpan<byte> value) => MemoryMarshal.Read<Half>(value);

    public static byte[] GetBytes(Int128 value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, Int128 value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static Int128 ToInt128(byte[] value, int startIndex) => Read<Int128>(value, startIndex);

    public static Int128 ToInt128(ReadOnlySpan<byte> value) => MemoryMarshal.Read<Int128>(value);

    public static byte[] GetBytes(UInt128 value) => BytesOf(value);

    public static bool TryWriteBytes(Span<byte> destination, UInt128 value) =>
        MemoryMarshal.TryWrite(destination, in value);

    public static UInt128 ToUInt128(byte[] value, int startIndex) => Read<UInt128>(value, startIndex);

    public static UInt128 ToUInt128(ReadOnlySpan<byte> value) => MemoryMarshal.Read<UInt128>(value);

    public static string ToString(byte[] value) => ToString(value, 0);

    public static string ToString(byte[] value, int startIndex) =>
        ToString(value, startIndex, Require.Elements(value, nameof(value)).Length - startIndex);

    public static string ToString(byte[] value, int startIndex, int length)
    {
        string digits = Convert.ToHexString(Require.Segment(value, startIndex, length, nameof(value)));
        var text = new TextBuilder(checked(3 * length));
        for (int i = 0; i < digits.Length; i++)
        {
            if (i > 0 && i % 2 == 0)
                text.Append('-');
            text.Append(digits[i]);
        }

        return text.ToString();
    }

    private static byte[] BytesOf<T>(T value) where T : struct =>
        MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in value)).ToArray();

    private static T Read<T>(byte[] value, int startIndex) where T : struct
    {
        Require.NotNull(value, nameof(value));
        Require.Index(startIndex, value.Length, nameof(startIndex));
        return MemoryMarshal.Read<T>(Require.Segment(value, startIndex, Unsafe.SizeOf<T>(), nameof(value)));
    }
}
