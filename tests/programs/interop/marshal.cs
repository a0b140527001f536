// What Marshal says of layouts, and what it refuses.
using System;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential)] class Empty { }
[StructLayout(LayoutKind.Sequential)] class AfterEmpty : Empty { public int Value = 1; }
[StructLayout(LayoutKind.Sequential)] class Derived : AfterEmpty { public bool Flag = true; public string Text = ""; }
record struct Pair<T>(T First, T Second);
record struct Dated(DateTime When, [field: MarshalAs(UnmanagedType.Currency)] decimal Price);

static unsafe class Program
{
    static void Show(params Func<object>[] functions) => Console.WriteLine(string.Join(" | ", Array.ConvertAll(functions, function =>
    {
        try { return function(); } catch (Exception e) { return e.GetType().Name; }
    })));

    static object Pin(object value) => GCHandle.Alloc(value, GCHandleType.Pinned).IsAllocated;

    static void Main()
    {
        Show(() => Marshal.SizeOf<Empty>(), () => Marshal.SizeOf<AfterEmpty>(), () => Marshal.SizeOf<Derived>(), () => Marshal.OffsetOf<Derived>("Text"));
        Show(() => Marshal.SizeOf<Pair<int>>(), () => Marshal.SizeOf(new Pair<int>()), () => Marshal.SizeOf<DayOfWeek>(), () => Marshal.SizeOf<char>());
        Show(() => Pin("text"), () => Pin(new AfterEmpty()), () => Pin(new Derived()), () => Pin(new object[1]), () => Pin(new Pair<string>()));
        Show(() => { Marshal.Copy(0, new byte[1], 0, 1); return 0; }, () => Marshal.PtrToStringUni(0, 1), () => Marshal.ReadInt32(0, 8));
        ReadOnlyMemory<char> text = "abcd".AsMemory(1, 2), letters = "abcd".ToCharArray().AsMemory(2);
        Show(() => (MemoryMarshal.TryGetString(text, out string whole, out int start, out _), whole, start), () => MemoryMarshal.TryGetArray(text, out _));
        Show(() => (MemoryMarshal.TryGetArray(letters, out var segment), segment.Offset), () => string.Concat(MemoryMarshal.ToEnumerable(letters)));
        nint block = Marshal.AllocHGlobal(16);
        Marshal.StructureToPtr(new Dated(new DateTime(1900, 1, 1, 12, 0, 0), 1.5m), block, false);
        Show(() => *(double*)block, () => Marshal.ReadInt64(block, 8), () => Marshal.PtrToStructure<Dated>(block).When.Hour);
        Marshal.FreeHGlobal(block);
    }
}
