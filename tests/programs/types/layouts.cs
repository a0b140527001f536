// The sizes and offsets of structs, in managed memory and once marshalled.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Nothing { }
struct Padded { public byte A; public long B; public short C; }
[StructLayout(LayoutKind.Sequential, Pack = 2)] struct Packed { public byte A; public long B; public byte C; }
[StructLayout(LayoutKind.Sequential, Size = 13)] struct Sized { public int A; }
[StructLayout(LayoutKind.Auto)] struct Automatic { public byte A; public long B; public short C; }
[StructLayout(LayoutKind.Auto)] struct SmallAutomatic { public byte A, B, C; }
[StructLayout(LayoutKind.Explicit)] struct Union { [FieldOffset(0)] public long A; [FieldOffset(0)] public int Low; [FieldOffset(9)] public byte B; }
[StructLayout(LayoutKind.Explicit)] struct SharedReference { [FieldOffset(0)] public string A; [FieldOffset(0)] public object B; }
[StructLayout(LayoutKind.Explicit)] struct Overlapping { [FieldOffset(0)] public object A; [FieldOffset(4)] public int B; }
[StructLayout(LayoutKind.Explicit)] struct Misaligned { [FieldOffset(4)] public object A; }
struct WithReference { public byte A; public string B; public byte C; }
struct Nested { public byte A; public Packed B; public Nothing C; public Padded D; }
unsafe struct Buffered { public byte A; public fixed short B[5]; }
struct Flagged { public bool A; public char C; [MarshalAs(UnmanagedType.I1)] public bool D; public short B; }
[StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
struct Inline
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 5)] public string A;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public int[] B;
}

static class Program
{
    static void Show<T>()
    {
        Console.Write(typeof(T).Name + " " + Unsafe.SizeOf<T>());
        try { Console.WriteLine(" " + Marshal.SizeOf<T>() + " " + Marshal.OffsetOf<T>("B")); }
        catch (ArgumentException) { Console.WriteLine(" refused"); }
    }

    static void Load(Action use)
    {
        try { use(); }
        catch (TypeLoadException) { Console.WriteLine("TypeLoadException"); }
    }

    static void Main()
    {
        Show<Nothing>(); Show<Padded>(); Show<Packed>(); Show<Automatic>(); Show<SmallAutomatic>(); Show<Union>();
        Show<WithReference>(); Show<Nested>(); Show<Buffered>(); Show<Flagged>(); Show<Inline>();
        Show<byte?>(); Show<Padded?>(); Show<WithReference?>(); Show<ValueTuple<byte, int, byte>>();
        Console.WriteLine(Unsafe.SizeOf<Sized>() + " " + Unsafe.SizeOf<Sized?>() + " " + new SharedReference { A = "one slot" }.B);
        Load(() => Console.WriteLine(new Overlapping { B = 1 }));
        Load(() => Console.WriteLine(new Misaligned { A = 1 }));
    }
}
