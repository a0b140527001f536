namespace System.Runtime;

/// <summary>Reads and writes integers whose size is known only at run time.</summary>
internal static class IntegerBits
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static ulong Read(ref byte source, int size)
    {
        if (size == 4)
            return Unsafe.As<byte, uint>(ref source);
        if (size == 8)
            return Unsafe.As<byte, ulong>(ref source);
        return size == 2 ? Unsafe.As<byte, ushort>(ref source) : source;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void Write(ref byte destination, int size, ulong bits)
    {
        if (size == 4)
            Unsafe.As<byte, uint>(ref destination) = (uint)bits;
        else if (size == 8)
            Unsafe.As<byte, ulong>(ref destination) = bits;
        else if (size == 2)
            Unsafe.As<byte, ushort>(ref destination) = (ushort)bits;
        else
            destination = (byte)bits;
    }

    internal static bool IsSigned(TypeCode code) => code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

    internal static long SignExtend(ulong bits, int size) => (long)bits << (64 - 8 * size) >> (64 - 8 * size);

    internal static ulong Truncate(ulong bits, int size) => bits & (ulong.MaxValue >> (64 - 8 * size));
}
