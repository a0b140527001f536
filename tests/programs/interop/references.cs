// Classes, arrays, references, handles and errors across the border with C.
using System;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

delegate int Scale(int value);
[StructLayout(LayoutKind.Sequential)] class Plain { public int Id; public double Weight; }
[StructLayout(LayoutKind.Sequential)] class RichClass { public bool Flag; public string Name; public Scale Scale; }
struct Rich { public bool Flag; public string Name; public Scale Scale; }
class Automatic { public int Id = 1; }

class Ticket() : SafeHandleZeroOrMinusOneIsInvalid(true)
{
    protected override bool ReleaseHandle() { Console.WriteLine("released " + handle); return true; }
}

class Reversing : ICustomMarshaler
{
    public static ICustomMarshaler GetInstance(string cookie) => new Reversing();
    public nint MarshalManagedToNative(object value) => int.Parse((string)value);
    public object MarshalNativeToManaged(nint value) => "#" + value;
    public void CleanUpNativeData(nint value) => Console.WriteLine("cleaned " + value);
    public void CleanUpManagedData(object value) { }
    public int GetNativeDataSize() => -1;
}

static unsafe class Program
{
    delegate void Visitor([In, Out, MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] int[] items, int count, ref bool flag, [In, Out] Plain plain);
    delegate void Callback();

    [DllImport("native", EntryPoint = "same")] static extern bool AsBool(int value);
    [DllImport("native", EntryPoint = "same")] [return: MarshalAs(UnmanagedType.I1)] static extern bool AsByteBool(int value);
    [DllImport("native", EntryPoint = "same")] static extern sbyte AsSByte(int value);
    [DllImport("native", EntryPoint = "same")] static extern DayOfWeek FromBool(bool value);
    [DllImport("native")] static extern nint address(int[,] grid);
    [DllImport("native")] static extern nint address(int[] items);
    [DllImport("native")] static extern nint address(HandleRef handle);
    [DllImport("native")] static extern Ticket address(nint value);
    [DllImport("native")] static extern nint address(Automatic value);
    [DllImport("native")] static extern nint address(Func<int> value);
    [DllImport("native", EntryPoint = "address")] static extern int[] AsArray(nint value);
    [DllImport("native", EntryPoint = "same")] static extern int Mismatched([MarshalAs(UnmanagedType.LPStr)] int value);
    [DllImport("native")] [return: MarshalAs(UnmanagedType.CustomMarshaler, MarshalTypeRef = typeof(Reversing))]
    static extern object address([MarshalAs(UnmanagedType.CustomMarshaler, MarshalType = "Reversing")] string value);
    [DllImport("native")] static extern void bump(Plain plain);
    [DllImport("native")] static extern int change(RichClass rich);
    [DllImport("native", EntryPoint = "change")] static extern int ChangeInPlace([In, Out] RichClass rich);
    [DllImport("native")] static extern int change(ref Rich rich);
    [DllImport("native", EntryPoint = "change")] static extern int Peek(in Rich rich);
    [DllImport("native")] static extern void changeAll([In, Out] Rich[] all, int count);
    [DllImport("native")] static extern void make(out Plain plain);
    [DllImport("native")] static extern void negate(bool[] flags, int count);
    [DllImport("native")] static extern void negateBytes([In, Out, MarshalAs(UnmanagedType.LPArray, ArraySubType = UnmanagedType.U1)] bool[] flags, int count);
    [DllImport("native")] static extern void squares([MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 1)] out int[] items, long count);
    [DllImport("native")] static extern int visit(Visitor visitor);
    [DllImport("native", SetLastError = true)] static extern int failWith(int code);
    [DllImport("native", SetLastError = true, EntryPoint = "failWith")] static extern int FailConverted([MarshalAs(UnmanagedType.I4)] int code);
    [DllImport("native", PreserveSig = false)] static extern int divide(int a, int b);
    [DllImport("native")] static extern void store(long value, out Ticket ticket);
    [DllImport("native")] static extern long during(Ticket ticket, Callback action);

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try { return function(); } catch (Exception e) { return e.GetType().Name; }
    }

    static void Main()
    {
        Show(AsBool(256), AsByteBool(256), AsSByte(511), FromBool(true));
        Show(*(int*)address(new[,] { { 4, 5 } }), address((int[])null), address(new int[0]) != 0, address(new HandleRef("", 9)));
        var plain = new Plain { Id = 1 };
        bump(plain);
        bump(null);
        make(out Plain made);
        Show(plain.Id, made.Id, made.Weight);
        var instance = new RichClass { Name = "abc", Scale = x => 2 * x };
        Show(change(instance), instance.Flag, ChangeInPlace(instance), instance.Flag, instance.Name, instance.Scale(1));
        Rich[] all = [new() { Name = "é", Scale = x => x }, new() { Flag = true }];
        Show(change(ref all[0]), all[0].Flag, Peek(all[0]), all[0].Flag);
        changeAll(all, 2);
        Show(all[0].Flag, all[0].Name, all[1].Flag, all[1].Name is null);
        bool[] flags = [true, false, false];
        negate(flags, 3);
        negateBytes(flags, 2);
        squares(out int[] items, 4);
        Show(string.Join(",", flags), string.Join(",", items));
        Show(visit((int[] items, int count, ref bool flag, Plain plain) => (items[2], flag, plain.Id) = (items.Length + 1, flag && count == 3, 9)));

        failWith(2);
        int first = Marshal.GetLastWin32Error();
        FailConverted(13);
        int second = Marshal.GetLastPInvokeError();
        failWith(0);
        Show(first, second, Marshal.GetLastPInvokeError(), Marshal.GetPInvokeErrorMessage(2));
        Show(divide(7, 2), Try(() => divide(1, 0)), Marshal.GetExceptionForHR(-2).GetType(), new ArgumentNullException().HResult);

        Ticket ticket = address(5);
        Show(during(ticket, () => { ticket.Dispose(); Show("disposed", ticket.IsClosed); }), ticket.IsClosed);
        Show(Try(() => during(ticket, null)), Try(() => during(null, null)));
        store(6, out ticket);
        ticket.Dispose();
        Show(address("12"));
        Show(Try(() => address(new Automatic())), Try(() => address(() => 1)), Try(() => AsArray(0)), Try(() => Mismatched(0)));

        nint block = Marshal.AllocHGlobal(Marshal.SizeOf<Rich>());
        Marshal.StructureToPtr(all[0], block, false);
        Marshal.PtrToStructure(block, instance);
        Show(instance.Name, Marshal.PtrToStructure<Rich>(block).Scale == all[0].Scale, Try(() => Marshal.SizeOf<Automatic>()));
        Marshal.DestroyStructure<Rich>(block);
        Marshal.FreeHGlobal(block);
    }
}
