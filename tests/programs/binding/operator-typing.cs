// The types that predefined, lifted and user-defined operators give.
using System;

[Flags] enum Bits : byte { None, A = 1, B = 2, Top = 128 }
enum Wide : long { Far = 1L << 40 }

struct Tri
{
    public int State;
    public Tri(int state) { State = state; }
    public static bool operator true(Tri t) => t.State > 0;
    public static bool operator false(Tri t) => t.State < 0;
    public static Tri operator &(Tri a, Tri b) => new Tri(Math.Min(a.State, b.State));
    public static Tri operator |(Tri a, Tri b) => new Tri(Math.Max(a.State, b.State));
    public static Tri operator ++(Tri t) => new Tri(t.State + 1);
    public static Tri operator +(Tri t, int n) => new Tri(t.State + n);
    public static Tri operator checked +(Tri t, int n) => new Tri(t.State + 100 * n);
    public static bool operator ==(Tri a, Tri b) => a.State == b.State;
    public static bool operator !=(Tri a, Tri b) => a.State != b.State;
    public override bool Equals(object other) => false;
    public override int GetHashCode() => State;
    public override string ToString() => "tri" + State;
}

class Program
{
    static void Show<T>(T value) => Console.WriteLine(typeof(T) + " " + value);
    static Tri Noisy(int state) { Console.Write("(" + state + ")"); return new Tri(state); }

    static void Main()
    {
        byte b = 200; sbyte s = -3; uint u = 5; ulong ul = 9; char c = 'a'; nint n = 2; decimal m = 1.5m; short h = 7;
        Show(b + b); Show(u + s); Show(u + 1); Show(-u); Show(ul * 2); Show(c + 1); Show(n + 1); Show(n + u);
        Show(m * b); Show(~b); Show(+c); Show(h >>> 1); Show(s >>> 1); Show(1L << b); Show(u / 2f); Show(-m);
        b += 100; c++; c += (char)1; s <<= 6; h >>>= 1; m++; m %= 2; n <<= 3;
        Console.WriteLine($"{b} {c} {s} {h} {m} {n}");

        Bits bits = Bits.A | Bits.Top;
        Show(~bits); Show(bits - Bits.A); Show(bits + 1); Show(1 + bits); Show(bits - 1); Show(bits - 0); Show(bits != 0);
        Show(Wide.Far - Wide.Far); Show(~Bits.A & Bits.B);
        bits &= ~Bits.Top; bits++; bits ^= Bits.A;
        Show(bits);

        int? some = 3, none = null; byte? tiny = 255; Bits? flags = Bits.A; bool? unknown = null; decimal? price = 2;
        Show(some + 1L); Show(some * none); Show(-some); Show(some > none); Show(none == null); Show(some == 3.0);
        Show(flags | Bits.B); Show(flags == Bits.A); Show(~flags); Show(flags + 1); Show(price * some); Show(some + null);
        Show(unknown & false); Show(unknown | true); Show(unknown ^ true); Show(!unknown); Show(unknown == true);
        tiny++; tiny += 2; none--; some <<= 2; price /= 8;
        Console.WriteLine($"{tiny} [{none}] {some} {price} {none ?? 2.5} {some ?? none} {(none ??= 8)}");

        Show(Noisy(-1) && Noisy(1)); Show(Noisy(0) || Noisy(1)); Show(Noisy(1) ? "yes" : "no");
        Tri? maybe = new Tri(1), absent = null;
        maybe++;
        Show(maybe + 2); Show(checked(maybe + 2)); Show(absent + 2); Show(maybe == absent); Show(absent == null); Show(maybe != new Tri(2));

        object boxed = "a"; string text = null;
        text += 1; text += 'c'; text += null; boxed += "b";
        Show(text + boxed + 1 + 2 + (1 + 2) + bits + none); Show(1 + 2 + "x" + null + true);
        Action first = () => Console.Write("1"), both = first + first + (() => Console.Write("2"));
        (both - first)();
        Show(both == first + first); Show(first != null);
    }
}
