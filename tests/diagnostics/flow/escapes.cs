// References and ref structs that would outlive what they refer to.
using System;
using System.Diagnostics.CodeAnalysis;

public struct Cell
{
    public int Value;
    public ref int Own() => ref Value; // error CS8170
    [UnscopedRef] public ref int Lent() => ref Value;
}

public ref struct Holder
{
    public Span<int> Items;
    public ref int Target;
    public Holder(ref int target) { Target = ref target; }
    public void Keep(Span<int> items) => Items = items;
    public void Look(scoped Span<int> items) { }
    public void Point(ref int target) { Target = ref target; } // error CS9079
    public ref int Follow() => ref Target;
}

public class Escapes
{
    int field;
    static ref int Same(ref int x) => ref x;
    static Span<int> Pass(Span<int> x) => x;
    static void Give(Span<int> x, out Span<int> y) => y = x;

    public ref int Field() => ref field;
    public ref int OfParameter(Cell c) => ref c.Value; // error CS8167
    public ref int OfLocal() { Cell c = default; return ref c.Value; } // error CS8169
    public ref int Scoped(scoped ref int x) => ref x; // error CS9075
    public ref int Out(out int x) { x = 1; return ref x; } // error CS9075
    public ref int Through() { int x = 0; return ref Same(ref x); } // error CS8168, error CS8347
    public ref int Alias() { int x = 0; ref int r = ref x; return ref r; } // error CS8157
    public ref int Lent() { Cell c = default; return ref c.Lent(); } // error CS8168
    public ref int Element() { Span<int> s = stackalloc int[1]; return ref s[0]; } // error CS8352
    public void Rebind(ref int r) { int x = 0; r = ref x; } // error CS8374

    public Span<int> Direct() => stackalloc int[1]; // error CS8353
    public Span<int> Sliced() { Span<int> s = stackalloc int[2]; return s.Slice(1); } // error CS8352
    public Span<int> Passed() { Span<int> s = stackalloc int[2]; return Pass(s); } // error CS8352, error CS8347
    public Span<int> Given() { Span<int> s = stackalloc int[2]; Give(s, out var t); return t; } // error CS8352
    public ReadOnlySpan<int> Converted() { Span<int> s = stackalloc int[2]; return s; } // error CS8352
    public Holder Made() { int x = 0; return new Holder(ref x); } // error CS8168, error CS8347
    public Holder Initialized() { Span<int> s = stackalloc int[2]; return new Holder { Items = s }; } // error CS8352
    public int Pointed() { int x = 0; return new Holder { Target = ref x }.Target; }
    public Holder PointedOut() { int x = 0; return new Holder { Target = ref x }; } // error CS8352
    public void Late(bool c) { Span<int> s = default; if (c) s = stackalloc int[1]; } // error CS8353
    public void Declared(bool c) { scoped Span<int> s; s = c ? stackalloc int[1] : new int[1]; }

    public void Mixed(ref Holder holder)
    {
        Span<int> s = stackalloc int[2];
        holder.Look(s);
        holder.Keep(s); // error CS8352, error CS8350
        holder.Items = s; // error CS8352
        Span<int> t = stackalloc int[2];
        t = s.Slice(1);
        s.CopyTo(new int[2]);
        foreach (ref int item in s) item++;
    }
}
