namespace System.Runtime;

/// <summary>Integers whose size is known only at run time.</summary>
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

    internal static bool IsSigned(TypeCode code) =>
        code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

    internal static long SignExtend(ulong bits, int size) => (long)bits << (64 - 8 * size) >> (64 - 8 * size);

    internal static ulong Truncate(ulong bits, int size) => bits & (ulong.MaxValue >> (64 - 8 * size));
}
