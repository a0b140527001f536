namespace System.Runtime.InteropServices;

/// <summary>Allocates, reads and writes unmanaged memory.</summary>
public static unsafe class Marshal
{
    public static IntPtr AllocHGlobal(int cb) => AllocHGlobal((nint)cb);

    public static IntPtr AllocHGlobal(IntPtr cb) => (nint)NativeMemory.Alloc((nuint)cb);

    public static IntPtr ReAllocHGlobal(IntPtr pv, IntPtr cb) => (nint)NativeMemory.Realloc((void*)pv, (nuint)cb);

    public static void FreeHGlobal(IntPtr hglobal) => NativeMemory.Free((void*)hglobal);

    public static IntPtr AllocCoTaskMem(int cb) => AllocHGlobal(cb);

    public static IntPtr ReAllocCoTaskMem(IntPtr pv, int cb) => ReAllocHGlobal(pv, cb);

    public static void FreeCoTaskMem(IntPtr ptr) => FreeHGlobal(ptr);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int GetLastPInvokeError();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SetLastPInvokeError(int error);

    public static int GetLastWin32Error() => GetLastPInvokeError();

    public static int SizeOf<T>() => SizeOf(typeof(T));

    public static int SizeOf<T>(T structure) => SizeOf((object)structure);

    public static int SizeOf(object structure)
    {
        Require.NotNull(structure, nameof(structure));
        return SizeOf(structure.GetType());
    }

    public static int SizeOf(Type t)
    {
        Require.NotNull(t, nameof(t));
        return NativeSize(t);
    }

    public static IntPtr OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static IntPtr OffsetOf(Type t, string fieldName)
    {
        Require.NotNull(t, nameof(t));
        Require.NotNull(fieldName, nameof(fieldName));
        return NativeOffset(t, fieldName);
    }

    public static object PtrToStructure(IntPtr ptr, Type structureType)
    {
        if (ptr == 0)
            return null;

        Array holder = Array.CreateInstance(structureType, 1);
        Buffer.MoveBytes(ref holder.AddressOf(0), ref *(byte*)ptr, BlittableSize(holder));
        return holder.GetValue(0);
    }

    public static void StructureToPtr(object structure, IntPtr ptr, bool fDeleteOld)
    {
        Require.NotNull(structure, nameof(structure));
        Array holder = Array.CreateInstance(structure.GetType(), 1);
        holder.SetValue(structure, 0);
        Buffer.MoveBytes(ref *(byte*)ptr, ref holder.AddressOf(0), BlittableSize(holder));
    }

    public static T PtrToStructure<T>(IntPtr ptr) => At<T>(ptr);

    public static void StructureToPtr<T>(T structure, IntPtr ptr, bool fDeleteOld) => At<T>(ptr) = structure;

    public static string PtrToStringUTF8(IntPtr ptr) => ptr == 0 ? null : new string((sbyte*)ptr);

    public static string PtrToStringUTF8(IntPtr ptr, int byteLen) => new((sbyte*)ptr, 0, byteLen);

    public static string PtrToStringAnsi(IntPtr ptr) => PtrToStringUTF8(ptr);

    public static string PtrToStringAnsi(IntPtr ptr, int len) => PtrToStringUTF8(ptr, len);

    public static string PtrToStringAuto(IntPtr ptr) => PtrToStringUTF8(ptr);

    public static string PtrToStringUni(IntPtr ptr) => ptr == 0 ? null : new string((char*)ptr);

    public static string PtrToStringUni(IntPtr ptr, int len) => new((char*)ptr, 0, len);

    public static IntPtr StringToHGlobalAnsi(string s) =>
        s == null ? 0 : CopyTerminated<byte>(Encoding.UTF8.GetBytes(s));

    public static IntPtr StringToHGlobalUni(string s) => s == null ? 0 : CopyTerminated(s.Text);

    public static IntPtr StringToHGlobalAuto(string s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemUTF8(string s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemAnsi(string s) => StringToHGlobalAnsi(s);

    public static IntPtr StringToCoTaskMemUni(string s) => StringToHGlobalUni(s);

    public static IntPtr UnsafeAddrOfPinnedArrayElement<T>(T[] arr, int index) =>
        (nint)Unsafe.AsPointer(ref Unsafe.Add(ref Require.Elements(arr, nameof(arr))._reference, index));

    public static byte ReadByte(IntPtr ptr) => *(byte*)ptr;

    public static byte ReadByte(IntPtr ptr, int ofs) => *(byte*)(ptr + ofs);

    public static void WriteByte(IntPtr ptr, byte val) => *(byte*)ptr = val;

    public static void WriteByte(IntPtr ptr, int ofs, byte val) => *(byte*)(ptr + ofs) = val;

    public static short ReadInt16(IntPtr ptr) => *(short*)ptr;

    public static short ReadInt16(IntPtr ptr, int ofs) => *(short*)(ptr + ofs);

    public static void WriteInt16(IntPtr ptr, short val) => *(short*)ptr = val;

    public static void WriteInt16(IntPtr ptr, int ofs, short val) => *(short*)(ptr + ofs) = val;

    public static int ReadInt32(IntPtr ptr) => *(int*)ptr;

    public static int ReadInt32(IntPtr ptr, int ofs) => *(int*)(ptr + ofs);

    public static void WriteInt32(IntPtr ptr, int val) => *(int*)ptr = val;

    public static void WriteInt32(IntPtr ptr, int ofs, int val) => *(int*)(ptr + ofs) = val;

    public static long ReadInt64(IntPtr ptr) => *(long*)ptr;

    public static long ReadInt64(IntPtr ptr, int ofs) => *(long*)(ptr + ofs);

    public static void WriteInt64(IntPtr ptr, long val) => *(long*)ptr = val;

    public static void WriteInt64(IntPtr ptr, int ofs, long val) => *(long*)(ptr + ofs) = val;

    public static IntPtr ReadIntPtr(IntPtr ptr) => *(IntPtr*)ptr;

    public static IntPtr ReadIntPtr(IntPtr ptr, int ofs) => *(IntPtr*)(ptr + ofs);

    public static void WriteIntPtr(IntPtr ptr, IntPtr val) => *(IntPtr*)ptr = val;

    public static void WriteIntPtr(IntPtr ptr, int ofs, IntPtr val) => *(IntPtr*)(ptr + ofs) = val;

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

    private static void CopyOut<T>(T[] source, int start, IntPtr destination, int length) =>
        Require.Elements(source, nameof(source)).Slice(start, length).CopyTo(new Span<T>((void*)destination, length));

    private static void CopyIn<T>(IntPtr source, T[] destination, int start, int length) =>
        new Span<T>((void*)source, length)
            .CopyTo(Require.Elements(destination, nameof(destination)).Slice(start, length));

    private static IntPtr CopyTerminated<T>(ReadOnlySpan<T> units)
    {
        void* block = NativeMemory.AllocZeroed((nuint)units.Length + 1, (nuint)Unsafe.SizeOf<T>());
        units.CopyTo(new Span<T>(block, units.Length));
        return (nint)block;
    }

    private static nuint BlittableSize(Array holder)
    {
        int size = ArrayLayout.ElementSize(holder);
        return !ArrayLayout.HoldsReferences(holder) && SizeOf(holder.ElementType) == size
            ? (nuint)size
            : throw new NotSupportedException(
                "Only structs that are laid out alike in managed and native memory can be copied.");
    }

    private static ref T At<T>(IntPtr ptr)
    {
        if (ptr == 0)
            Throw.ArgumentNull(nameof(ptr));

        BlittableSize(Array.Empty<T>());
        return ref Unsafe.AsRef<T>((void*)ptr);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int NativeSize(Type type);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int NativeOffset(Type type, string field);
}
