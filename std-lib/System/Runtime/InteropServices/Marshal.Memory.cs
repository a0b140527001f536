namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static IntPtr AllocHGlobal(int cb) => AllocHGlobal((nint)cb);

    public static IntPtr AllocHGlobal(IntPtr cb) => (nint)NativeMemory.Alloc((nuint)cb);

    public static IntPtr ReAllocHGlobal(IntPtr pv, IntPtr cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);

    public static void FreeHGlobal(IntPtr hglobal) => NativeMemory.Free((void*)hglobal);

    public static IntPtr AllocCoTaskMem(int cb) => AllocHGlobal(cb);

    public static IntPtr ReAllocCoTaskMem(IntPtr pv, int cb) => ReAllocHGlobal(pv, cb);

    public static void FreeCoTaskMem(IntPtr ptr) => FreeHGlobal(ptr);

    public static IntPtr UnsafeAddrOfPinnedArrayElement(Array arr, int index)
    {
        Require.NotNull(arr, nameof(arr));
        return (nint)Unsafe.AsPointer(ref arr.AddressOf(index));
    }

    public static IntPtr UnsafeAddrOfPinnedArrayElement<T>(T[] arr, int index) =>
        (nint)Unsafe.AsPointer(ref Unsafe.Add(ref Require.Elements(arr, nameof(arr))._reference, index));

    public static byte ReadByte(IntPtr ptr) => At<byte>(ptr);

    public static byte ReadByte(IntPtr ptr, int ofs) => At<byte>(ptr + ofs);

    public static void WriteByte(IntPtr ptr, byte val) => At<byte>(ptr) = val;

    public static void WriteByte(IntPtr ptr, int ofs, byte val) => At<byte>(ptr + ofs) = val;

    public static short ReadInt16(IntPtr ptr) => At<short>(ptr);

    public static short ReadInt16(IntPtr ptr, int ofs) => At<short>(ptr + ofs);

    public static void WriteInt16(IntPtr ptr, short val) => At<short>(ptr) = val;

    public static void WriteInt16(IntPtr ptr, int ofs, short val) => At<short>(ptr + ofs) = val;

    public static void WriteInt16(IntPtr ptr, char val) => At<char>(ptr) = val;

    public static void WriteInt16(IntPtr ptr, int ofs, char val) => At<char>(ptr + ofs) = val;

    public static int ReadInt32(IntPtr ptr) => At<int>(ptr);

    public static int ReadInt32(IntPtr ptr, int ofs) => At<int>(ptr + ofs);

    public static void WriteInt32(IntPtr ptr, int val) => At<int>(ptr) = val;

    public static void WriteInt32(IntPtr ptr, int ofs, int val) => At<int>(ptr + ofs) = val;

    public static long ReadInt64(IntPtr ptr) => At<long>(ptr);

    public static long ReadInt64(IntPtr ptr, int ofs) => At<long>(ptr + ofs);

    public static void WriteInt64(IntPtr ptr, long val) => At<long>(ptr) = val;

    public static void WriteInt64(IntPtr ptr, int ofs, long val) => At<long>(ptr + ofs) = val;

    public static IntPtr ReadIntPtr(IntPtr ptr) => At<IntPtr>(ptr);

    public static IntPtr ReadIntPtr(IntPtr ptr, int ofs) => At<IntPtr>(ptr + ofs);

    public static void WriteIntPtr(IntPtr ptr, IntPtr val) => At<IntPtr>(ptr) = val;

    public static void WriteIntPtr(IntPtr ptr, int ofs, IntPtr val) => At<IntPtr>(ptr + ofs) = val;

    public static void Copy(byte[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, byte[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(char[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, char[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(short[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, short[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(int[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, int[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(long[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, long[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(float[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, float[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(double[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, double[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    public static void Copy(IntPtr[] source, int startIndex, IntPtr destination, int length) =>
        CopyOut(source, startIndex, destination, length);

    public static void Copy(IntPtr source, IntPtr[] destination, int startIndex, int length) =>
        CopyIn(source, destination, startIndex, length);

    /// <summary>
    /// The runtime handles no faults, so an address in the first page, which is never mapped, is refused.
    /// </summary>
    private static ref T At<T>(IntPtr address)
    {
        if ((nuint)address < 4096)
            throw new AccessViolationException();
        return ref Unsafe.AsRef<T>((void*)address);
    }

    private static void CopyOut<T>(T[] source, int start, IntPtr destination, int length)
    {
        Span<T> elements = Require.Elements(source, nameof(source));
        RequireAddress(destination, nameof(destination));
        elements.Slice(start, length).CopyTo(new Span<T>((void*)destination, length));
    }

    private static void CopyIn<T>(IntPtr source, T[] destination, int start, int length)
    {
        RequireAddress(source, nameof(source));
        Span<T> elements = Require.Elements(destination, nameof(destination)).Slice(start, length);
        new Span<T>((void*)source, length).CopyTo(elements);
    }
}
