// Constant expressions fold as the run time would compute them, and defaults convert to their parameters' types.
using System;
using System.Runtime.CompilerServices;

enum Size : ulong { Small = 1, Largest = ulong.MaxValue }

struct Octet
{
    public byte Value;
    public static implicit operator Octet(byte value) => new() { Value = value };
    public static implicit operator byte(Octet octet) => octet.Value;
}

class Program
{
    const long Large = Shifted * 1000000000L;
    const int Shifted = 1 << 4;
    const string Text = "a" + "b" + nameof(Shifted);
    const decimal Price = 1.10m * 2;
    const char Letter = (char)('a' + 1);
    const Size Both = Size.Small | (Size)2;
    const bool Holds = Shifted > 3 && Text != null;

    static void Show(int? a = 3, Size? b = Size.Small, decimal c = 1.5m, double d = 1, long? e = 2, nint f = 4, Octet g = default) =>
        Console.WriteLine($"{a} {b} {c} {d} {e} {f} {g.Value}");

    [OverloadResolutionPriority(1)]
    static string Preferred(long n) => "long";
    static string Preferred(int n) => "int";

    static string Kind(Func<int> f) => "function";
    static string Kind(Action f) => "action";

    static void Main(string[] args)
    {
        Console.WriteLine($"{Large} {Text} {Price} {Letter} {Both} {Holds}");
        Console.WriteLine($"{unchecked((int)uint.MaxValue)} {5 % -3} {1 << 33} {Size.Largest - 1} {sizeof(Size)} {(int)2.9m}");
        Show();
        Show(null, e: null, g: 9);

        Octet octet = 200;
        octet += 100;
        Console.WriteLine(octet.Value + " " + Preferred(1));

        Console.WriteLine(Kind(() => throw new Exception()));
        Console.WriteLine(Kind(() => { switch (args.Length) { default: throw new Exception(); } }));
        Console.WriteLine(Kind(() => { if (args.Length > 0) throw new Exception(); }));
    }
}
