// The fixed part of a file of generated programs. What is between the markers is repeated for each.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Small
{
    public int Number;
    public byte Tag;
    public long Total;

    public Small(int number) { Number = number; Tag = (byte)number; Total = number * 3L; }
    public void Bump() { Number++; Tag += 7; }
    public int Sum() => Number + Tag + (int)Total;
    public static Small operator +(Small x, Small y) => new Small { Number = x.Number + y.Number, Total = x.Total - y.Total };
}

struct Large
{
    public int A, B, C, D, E, F, Last;
    public Node Owner;
    public Small Small;

    public int Sum() => A + Last * 5 + Small.Sum();
}

[StructLayout(LayoutKind.Explicit)]
struct Union
{
    [FieldOffset(0)] public long Whole;
    [FieldOffset(0)] public int Low;
    [FieldOffset(1)] public sbyte Middle;
    [FieldOffset(4)] public int High;
}

// These two have too many fields to be passed as their scalars.
struct Tags
{
    public byte A, B, C, D, E, F, G, H, I;

    public int Sum() => A + D * 3 + I * 5;
}

struct Block
{
    public byte Flag;
    public Tags First, Second;
    public float Single;
    public double Real;
    public Small Small;
    public Union Union;

    public int Sum() => Flag + First.Sum() - Second.Sum() + (int)(Single + Real) + Small.Sum() + Union.High;

    public static Block operator +(Block x, Block y)
    {
        x.Real += y.Single;
        x.Second = y.First;
        return x;
    }
}

interface IFunction { int Apply(int x); }
struct Counter : IFunction { public int Count; public int Apply(int x) => Count += x; }

class Node : IFunction
{
    public int First, Second;
    public Small Small;
    public Large Large;
    public Block Block;
    public Node Next;
    public int[] Items;

    public virtual int Apply(int x) => First + x;
}

class Derived : Node { public override int Apply(int x) => First - x + Second++; }
sealed class Leaf : Derived { public override int Apply(int x) => x * 2; }
static class Lazy { public static int Value = Program.Same(11); }

static class Program
{
    delegate int Method(int a, int b, Node o, int[] x, Small s, Large large, Func<int, int> callback);

    static readonly List<int> list = new List<int> { 0, 2, 1 };
    static int hash, global, fuel;
    static Small globalSmall;
    static Node anchor;
    static int[] shared;

    public static int Same(int value) => value;
    static void Mix(long value) => hash = (hash * 31 + (int)value + (int)(value >> 32)) ^ (hash >> 7);
    static bool Log(int value) { Mix(value); return (value & 1) == 0; }
    static int Counted(int value) { global++; return value; }
    static int Picky(int value) => (value & 15) == 3 ? throw new ArgumentException() : value;
    static bool TryHalve(int value, out int half) { half = value >> 1; return (value & 1) == 0; }
    static void Swap<T>(ref T first, ref T second) { T held = first; first = second; second = held; }
    static ref int Pick(bool isFirst, ref int first, ref int second) { if (isFirst) return ref first; return ref second; }
    static int Consume(Large large) { large.A++; large.Small.Bump(); return large.Sum(); }
    static Large MakeLarge(int a, Node owner) => new Large { A = a, Last = a + 1, Owner = owner, Small = new Small(a) };
    static int Constrained<T>(ref T function, int x) where T : IFunction => function.Apply(x);
    static IEnumerable<int> Sequence() { try { yield return 1; yield return 3; } finally { Mix(9); } }

    static int Caught(int value)
    {
        try { return Picky(value); }
        catch (ArgumentException) { return global++; }
    }

    static int Descend(Node node, int depth)
    {
        if (depth <= 0 || node.First == 9)
            return depth;
        node.Second++;
        return Descend(node.Next, depth - 1) + Descend(node, depth - 3) * 3;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static double Blend(double real, int value) => real * 0.75 + Picky(value + 1);

    static int Scratch(int length)
    {
        Span<int> items = stackalloc int[length & 255];
        for (int i = 1; i < items.Length; i += 9)
            items[i] += items[i - 1] + i;
        return items.IsEmpty ? 0 : items[^1] + items[items.Length / 2];
    }

    static T Product<T>(T x, T y) where T : System.Numerics.INumber<T> => x * y + T.One;

    static int? Find(int[] items, int value)
    {
        for (int i = 0; i < items.Length; i++)
            if (items[i] == value) return i;
        return null;
    }

    const int Variants = 7, UsualVariants = 3;
    static int warmUpCalls;
    static int[] ints, otherInts;
    static long[] longs;
    static byte[] bytes;
    static double[] reals, otherReals;
    static int[,] table;

    static void Reset(int variant)
    {
        hash = 0;
        global = variant;
        fuel = 20;
        Lazy.Value = 11;
        globalSmall = new Small(variant);
        shared = new[] { 1, 2, 3, 0, 2 };
        anchor = new Derived { First = 2, Items = shared };
        (ints, longs, bytes, reals, table) = (new int[64], new long[64], new byte[64], new double[64], new int[2, 64]);
        for (int i = 0; i < 64; i++)
            reals[i] = longs[i] = table[i & 1, i] = ints[i] = bytes[i] = (byte)(i * 37 + variant);
        otherInts = variant % 2 == 0 ? ints : (int[])ints.Clone();
        otherReals = variant % 3 == 0 ? reals : (double[])reals.Clone();
    }

    static void MixState(Node o, int[] x)
    {
        foreach (int item in x)
            Mix(item);
        for (int i = 0; i < 64; i++)
            Mix(ints[i] + longs[i] * 3 + bytes[i] + (long)(reals[i] * 64) + table[0, i] + 5L * table[1, i]);
        Mix(o.First + o.Second + o.Small.Sum() + o.Large.Sum() + o.Block.Sum() + global + globalSmall.Sum() + Lazy.Value);
    }

    // Each program's usual variants have one kind of delegate, and the others have the rest.
    static Func<int, int> Callback(int choice, Node o) => (choice % Variants < UsualVariants ? choice / Variants : choice % 4) switch
    {
        0 => new Node { First = 4 }.Apply,
        1 => Counted,
        2 => o.Apply,
        _ => new Func<int, int>(Counted) + Picky,
    };

    static int Call(long seed, Method method, int variant)
    {
        Reset(variant);
        Node o = variant % 2 == 0 ? new Node() : new Leaf();
        o.Next = anchor;
        anchor.Next = o;
        int[] x = o.Items = variant == 3 ? shared : new[] { 3, 1, variant, 2, 0, 1 };
        var callback = Callback(variant + (int)(seed % 3) * Variants, o);
        try
        {
            Mix(method(variant * 5 - 4, variant * variant, o, x, new Small(variant + 9), MakeLarge(variant, o), callback));
        }
        catch (Exception error)
        {
            Mix(error.GetType().Name.Length);
        }
        MixState(o, x);
        return hash;
    }

    // Prints what a program gives for each set of arguments. Before that it may be run on the usual ones until it is
    // optimised for those, and must give the same throughout.
    static void Run(long seed, Method method)
    {
        var results = new int[Variants];
        for (int call = 0; call < UsualVariants + warmUpCalls; call++)
        {
            int variant = call % UsualVariants, result = Call(seed, method, variant);
            if (call >= UsualVariants && result != results[variant])
                Console.Write($"call {call} differs; ");
            results[variant] = result;
        }
        for (int variant = 0; variant < Variants; variant++)
            results[variant] = Call(seed, method, variant);
        Console.WriteLine($"program {seed}: {string.Join(' ', results)}");
    }

    // repeat
    [MethodImpl(MethodImplOptions.INLINING)]
    static int MethodSEED(int a, int b, Node o, int[] x, Small s, Large large, Func<int, int> callback)
    {
        int c = a ^ b;
        long wide = a;
        double real = 1.5;
        byte tiny = 3;
        int? maybe = null;
        object boxed = null;
        Node q = anchor;
        int[] y = shared;
        ref int r = ref global;
        Union union = default(Union);
        Counter counter = default(Counter);
        Block block = default, other = new Block { Single = a, First = { D = (byte)b } };
        bool flag = false;
        Span<int> span = x, window = ints.AsSpan(b & 3);
        var grid = new int[5, 6];
        var smalls = new Small[6];
        Node[] nodes = { o, q, o, q };
        BODY
    end:
        Mix(a + b * 3 + c * 5 + wide + (long)real + tiny + (flag ? 1 : 0) + union.Whole + counter.Count);
        Mix(s.Sum() + large.Sum() + block.Sum() + other.First.I + grid[1, 1] + smalls[1].Sum());
        return r;
    }
    // end

    static void Main(string[] args)
    {
        warmUpCalls = args.Length > 0 ? int.Parse(args[0]) : 0;
        // repeat
        Run(SEED, (a, b, o, x, s, large, callback) => a * o.First + MethodSEED(a, b, o, x, s, large, callback) + b);
        // end
    }
}
