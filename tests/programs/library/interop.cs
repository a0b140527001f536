// Stack frames, native memory and libraries, and half-precision numbers.
using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

static class Program
{
    struct Pair
    {
        public byte A;
        public long B;
    }

    static unsafe void Main()
    {
        try
        {
            Fail();
        }
        catch (Exception e)
        {
            Show(
                e.TargetSite.Name,
                string.Join(",", new StackTrace(e).GetFrames().Select(frame => frame.GetMethod().Name)),
                new Exception().TargetSite == null);
        }

        Show(Caller());
        IntPtr block = Marshal.AllocHGlobal(Marshal.SizeOf<Pair>());
        Marshal.StructureToPtr((object)new Pair { A = 1, B = -2 }, block, false);
        object box = Marshal.PtrToStructure(block, typeof(Pair));
        Unsafe.Unbox<Pair>(box).A++;
        Show(Marshal.ReadInt64(block, (int)Marshal.OffsetOf<Pair>("B")), ((Pair)box).A);
        Marshal.FreeHGlobal(block);
        IntPtr library = NativeLibrary.Load("libc.so.6");
        Show(
            ((delegate* unmanaged<int, int>)NativeLibrary.GetExport(library, "abs"))(-4),
            Try(() => NativeLibrary.GetExport(library, "absent")),
            Try(() => NativeLibrary.Load("/absent.so")));
        foreach (double x in new[] { 0.1, -1.0 / 3, 2049, 65519, 65520, 6e-8, 2e-8, double.NaN })
            Show((Half)x, (float)(Half)x, BitConverter.HalfToUInt16Bits((Half)x), (Half)x + Half.One);

        var buffered = new BufferedStream(new MemoryStream(), 4);
        buffered.Write(new byte[] { 1, 2, 3, 4, 5, 6 }, 0, 6);
        buffered.Position = 1;
        buffered.ReadByte();
        buffered.WriteByte(9);
        Show(
            buffered.Position,
            buffered.ReadByte(),
            buffered.Seek(2, SeekOrigin.Begin),
            buffered.ReadByte(),
            buffered.Length);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Fail() => throw new InvalidOperationException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Caller() => new StackFrame(1).GetMethod().Name + new StackTrace().GetFrame(0).GetMethod().Name;

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
