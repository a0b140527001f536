namespace System.Runtime.InteropServices;

/// <summary>Allocates memory outside the collected heap.</summary>
public static unsafe class NativeMemory
{
    public static void* Alloc(nuint byteCount) => Realloc(null, byteCount);

    public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(Product(elementCount, elementSize));

    public static void* AllocZeroed(nuint byteCount)
    {
        void* block = Alloc(byteCount);
        Clear(block, byteCount);
        return block;
    }

    public static void* AllocZeroed(nuint elementCount, nuint elementSize) =>
        AllocZeroed(Product(elementCount, elementSize));

    public static void* Realloc(void* ptr, nuint byteCount) => Checked(Resize(ptr, Math.Max(byteCount, 1)));

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Free(void* ptr);

    public static void* AlignedAlloc(nuint byteCount, nuint alignment)
    {
        if (!nuint.IsPow2(alignment))
            Throw.Argument("The alignment must be a power of two.", null);

        return Checked(AllocateAligned(Math.Max(alignment, 8), Math.Max(byteCount, 1)));
    }

    public static void* AlignedRealloc(void* ptr, nuint byteCount, nuint alignment)
    {
        void* aligned = AlignedAlloc(byteCount, alignment);
        if (ptr != null)
        {
            // The old size is not known, but resizing first makes this many bytes safe to read.
            void* resized = Realloc(ptr, byteCount);
            Copy(resized, aligned, byteCount);
            Free(resized);
        }
        return aligned;
    }

    public static void AlignedFree(void* ptr) => Free(ptr);

    public static void Clear(void* ptr, nuint byteCount) => Fill(ptr, byteCount, 0);

    public static void Fill(void* ptr, nuint byteCount, byte value) =>
        Buffer.FillBytes(ref *(byte*)ptr, value, byteCount);

    public static void Copy(void* source, void* destination, nuint byteCount) =>
        Buffer.MoveBytes(ref *(byte*)destination, ref *(byte*)source, byteCount);

    private static nuint Product(nuint count, nuint size) =>
        Math.MultiplyHigh(count, size) == 0 ? count * size : nuint.MaxValue;

    private static void* Checked(void* block) => block != null ? block : throw new OutOfMemoryException();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void* Resize(void* block, nuint size);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void* AllocateAligned(nuint alignment, nuint size);
}
