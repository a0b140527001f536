// Structs of every System V class go to C and come back by value, in calls and in callbacks.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

record struct Bytes3(byte A, byte B, byte C);
unsafe struct Floats3 { public fixed float V[3]; public override string ToString() => $"{V[0]} {V[1]} {V[2]}"; }
record struct DoubleInt(double D, int I);
record struct LongFloat(long L, float F);
record struct Mixed(float F, int I);
record struct Longs(long A, long B);
[InlineArray(25)] struct Large { int first; public override string ToString() => $"{this[0]} {this[24]}"; }
[StructLayout(LayoutKind.Sequential, Pack = 1)] record struct Packed(byte A, int B);
[StructLayout(LayoutKind.Explicit)] record struct Union { [FieldOffset(0)] public float F; [FieldOffset(0)] public int I; }
record struct Flagged(bool Flag, float Weight, double More);

struct Small
{
    [MarshalAs(UnmanagedType.I1)] public bool A;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 6)] public string Name;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public short[] Codes;
    public override string ToString() => $"{A} {Name} {string.Join(",", Codes)}";
}

struct Named
{
    public string Name;
    public Flagged Inner;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public int[] List;
    public override string ToString() => $"{Name} {Inner} {string.Join(",", List)}";
}

static unsafe class Program
{
    delegate Flagged OnFlagged(Flagged v);
    delegate Small OnSmall(Small v);
    delegate Named OnNamed(Named v);
    delegate Packed OnPacked(Packed v);
    delegate long Spill(long a, long b, long c, long d, long e, Longs pair, long f, long g);
    delegate double Many(double a, double b, double c, double d, double e, double f, double g, Floats3 three, float h, float i, sbyte j);

    [DllImport("native")] static extern Bytes3 echoBytes3(Bytes3 v);
    [DllImport("native")] static extern Floats3 echoFloats3(Floats3 v);
    [DllImport("native")] static extern DoubleInt echoDoubleInt(DoubleInt v);
    [DllImport("native")] static extern LongFloat echoLongFloat(LongFloat v);
    [DllImport("native")] static extern Mixed echoMixed(Mixed v);
    [DllImport("native")] static extern Large echoLarge(Large v);
    [DllImport("native")] static extern Packed echoPacked(Packed v);
    [DllImport("native")] static extern Union echoUnion(Union v);
    [DllImport("native")] static extern Flagged echoFlagged(Flagged v);
    [DllImport("native")] static extern Small echoSmall(Small v);
    [DllImport("native")] static extern Named echoNamed(Named v);
    [DllImport("native")] static extern Bytes3 backBytes3(delegate* unmanaged<Bytes3, Bytes3> f, Bytes3 v);
    [DllImport("native")] static extern LongFloat backLongFloat(delegate* unmanaged<LongFloat, LongFloat> f, LongFloat v);
    [DllImport("native")] static extern Floats3 backFloats3(delegate* unmanaged<Floats3, Floats3> f, Floats3 v);
    [DllImport("native")] static extern Large backLarge(delegate* unmanaged<Large, Large> f, Large v);
    [DllImport("native")] static extern Packed backPacked(OnPacked f, Packed v);
    [DllImport("native")] static extern Flagged backFlagged(OnFlagged f, Flagged v);
    [DllImport("native")] static extern Small backSmall(OnSmall f, Small v);
    [DllImport("native")] static extern Named backNamed(OnNamed f, Named v);
    [DllImport("native")] static extern long spill(long a, long b, long c, long d, long e, Longs pair, long f, long g);
    [DllImport("native")] static extern double many(double a, double b, double c, double d, double e, double f, double g, Floats3 three, float h, float i, sbyte j);
    [DllImport("native")] static extern long backSpill(Spill f);
    [DllImport("native")] static extern double backMany(Many f);
    [DllImport("native")] static extern double sum(int count, double a, double b);

    [UnmanagedCallersOnly] static Bytes3 Echo(Bytes3 v) => echoBytes3(v);
    [UnmanagedCallersOnly] static LongFloat Echo(LongFloat v) => echoLongFloat(v);
    [UnmanagedCallersOnly] static Floats3 Echo(Floats3 v) => echoFloats3(v);
    [UnmanagedCallersOnly] static Large Echo(Large v) => echoLarge(v);

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Main()
    {
        Floats3 three;
        (three.V[0], three.V[1], three.V[2]) = (1.5f, 2, 3);
        Large large = default;
        (large[0], large[24]) = (5, 6);
        var small = new Small { A = true, Name = "truncated", Codes = [3, 4] };
        var named = new Named { Name = "xnamé", Inner = new(true, 1, 2), List = [1, 2, 3, 4] };
        Show(echoBytes3(new(1, 2, 3)), backBytes3(&Echo, new(1, 2, 3)));
        Show(echoFloats3(three), backFloats3(&Echo, three));
        Show(echoLongFloat(new(2, 0.5f)), backLongFloat(&Echo, new(2, 0.5f)));
        Show(echoDoubleInt(new(0.25, 4)), echoMixed(new(0.5f, 2)), echoUnion(new() { I = 41 }).I);
        Show(echoLarge(large), backLarge(&Echo, large), large);
        Show(echoPacked(new(1, 1000)), backPacked(echoPacked, new(2, 1000)));
        Show(echoFlagged(new(true, 1.5f, 2)), backFlagged(echoFlagged, new(false, 1.5f, 2)));
        Show(echoSmall(small), backSmall(echoSmall, small), small);
        Show(echoNamed(named), backNamed(echoNamed, named));
        Show(spill(1, 2, 3, 4, 5, new(6, 7), 8, 9), backSpill(spill));
        Show(many(1, 2, 3, 4, 5, 6, 7, three, 9, 10, -3), backMany(many), sum(2, 1.25, 2.5));
        Show(Marshal.SizeOf<Small>(), Marshal.SizeOf<Named>(), Marshal.OffsetOf<Named>("List"), Marshal.SizeOf<Large>());
    }
}
