namespace System;

/// <summary>Copies and clears raw memory.</summary>
public static unsafe class Buffer
{
    public static int ByteLength(Array array) => Bytes(array, nameof(array)).Length;

    public static byte GetByte(Array array, int index) => Bytes(array, nameof(array)).Slice(index, 1)[0];

    public static void SetByte(Array array, int index, byte value) =>
        Bytes(array, nameof(array)).Slice(index, 1)[0] = value;

    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        Span<byte> source = Bytes(src, nameof(src));
        Span<byte> destination = Bytes(dst, nameof(dst));
        Require.Segment(srcOffset, count, source.Length, nameof(srcOffset));
        Require.Segment(dstOffset, count, destination.Length, nameof(dstOffset));
        source.Slice(srcOffset, count).CopyTo(destination.Slice(dstOffset));
    }

    public static void MemoryCopy(
        void* source, void* destination, long destinationSizeInBytes, long sourceBytesToCopy) =>
        MemoryCopy(source, destination, (ulong)destinationSizeInBytes, (ulong)sourceBytesToCopy);

    public static void MemoryCopy(
        void* source, void* destination, ulong destinationSizeInBytes, ulong sourceBytesToCopy)
    {
        if (sourceBytesToCopy > destinationSizeInBytes)
            Throw.OutOfRange(nameof(sourceBytesToCopy));

        MoveBytes(ref *(byte*)destination, ref *(byte*)source, (nuint)sourceBytesToCopy);
    }

    /// <summary>Copies elements between regions that may overlap.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void Move<T>(ref T destination, ref T source, int count)
    {
        nuint size = (nuint)(uint)count * (uint)Unsafe.SizeOf<T>();
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            MoveReferences(ref Unsafe.As<T, byte>(ref destination), ref Unsafe.As<T, byte>(ref source), size);
        else
            MoveAny(ref Unsafe.As<T, byte>(ref destination), ref Unsafe.As<T, byte>(ref source), size);
    }

    /// <summary>Most copies are short, and of sizes that the C library's many branches would mispredict.</summary>
    private static void MoveAny(ref byte destination, ref byte source, nuint size)
    {
        if (size - 2 <= 8 - 2)
            MoveFour<ushort>(ref destination, ref source, (nint)size);
        else if (size - 8 <= 32 - 8)
            MoveFour<ulong>(ref destination, ref source, (nint)size);
        else
            MoveBytes(ref destination, ref source, size);
    }

    /// <summary>Copies from one to four words' worth with no branch, as four words that may overlap.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void MoveFour<TWord>(ref byte destination, ref byte source, nint size)
    {
        nint last = size - Unsafe.SizeOf<TWord>();
        nint second = Math.Min(last, Unsafe.SizeOf<TWord>()), third = last - second;
        (At(ref destination, 0), At(ref destination, second), At(ref destination, third), At(ref destination, last)) =
            (At(ref source, 0), At(ref source, second), At(ref source, third), At(ref source, last));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static ref TWord At(ref byte start, nint offset) =>
            ref Unsafe.As<byte, TWord>(ref Unsafe.Add(ref start, offset));
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void MoveBytes(ref byte destination, ref byte source, nuint size);

    /// <summary>Copies memory that holds references, and tells the collector.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void MoveReferences(ref byte destination, ref byte source, nuint size);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern void FillBytes(ref byte destination, byte value, nuint size);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern bool AreBytesEqual(ref byte left, ref byte right, nuint size);

    private static Span<byte> Bytes(Array array, string name)
    {
        Require.NotNull(array, name);
        if (!array.ElementType.IsPrimitive)
            Throw.Argument("The array must hold primitive values.", name);

        return new Span<byte>(ref array.AddressOf(0), checked(array.Length * ArrayLayout.ElementSize(array)));
    }
}
