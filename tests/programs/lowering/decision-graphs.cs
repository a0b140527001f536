// Patterns choose as if they were tried in order, and read each part of their input at most once.
using System;
using System.Threading.Tasks;

class Noisy(params int[] items)
{
    public int Count { get { Console.Write("count "); return items.Length; } }
    public int this[int index] { get { Console.Write($"[{index}] "); return items[index]; } }
    public int A { get { Console.Write("A "); return items[0]; } }
    public int B { get { Console.Write("B "); return items[^1]; } }
}

record Shape;
record Circle(double Radius) : Shape;
record Box(int Width, int Height) : Shape;
sealed record Square(int Side) : Box(Side, Side);

class Program
{
    static bool Say(string text, bool answer) { Console.Write(text + " "); return answer; }

    static string Guards((int, int) pair) => pair switch
    {
        (0, _) or (_, 0) when Say("zero", pair.Item1 == pair.Item2) => "origin",
        (0, 1) => "up",
        (1, 0) => "right",
        ( < 0, _) when Say("left", false) => "never",
        ( <= 0, > 5) => "high",
        _ => "elsewhere",
    };

    static string Kinds(object value) => value switch
    {
        null => "null",
        Square { Side: 1 } => "unit",
        Box(var width, var height) when width == height => "even",
        Box { Width: > 9 } => "wide",
        Circle { Radius: double.NaN } => "nan",
        Shape => "shape",
        1 or 2L or 'c' or 1.5m => "few",
        int n and (< 0 or > 99) => "far " + n,
        "" or "a" or "bc" or "bd" or "efg" => "known",
        IComparable => "comparable",
        int[] and [.., 7] => "seven",
        _ => "other",
    };

    static string List(Noisy list) => list switch
    {
        [1, .., 2] => "one-two",
        [_, _, 3] => "three",
        [var first, .., 4] => "from " + first,
        [] => "empty",
        _ => "other",
    };

    static string Merged(Noisy noisy, int n) => (noisy, n) switch
    {
        ({ A: 1 }, 1) => "first",
        (_, 2) and ({ B: 2 }, _) => "second",
        ({ B: var b, A: 3 }, _) => "third " + b,
        ({ A: _ }, _) => "none",
    };

    // Independent pairs make a graph that doubles with each case, and is cut down.
    static int Wide((int, int, int, int, int, int, int, int, int, int, int, int, int, int, int, int) t) => t switch
    {
        (1, _, _, _, _, _, _, _, 1, _, _, _, _, _, _, _) => 0,
        (_, 1, _, _, _, _, _, _, _, 1, _, _, _, _, _, _) => 1,
        (_, _, 1, _, _, _, _, _, _, _, 1, _, _, _, _, _) => 2,
        (_, _, _, 1, _, _, _, _, _, _, _, 1, _, _, _, _) => 3,
        (_, _, _, _, 1, _, _, _, _, _, _, _, 1, _, _, _) => 4,
        (_, _, _, _, _, 1, _, _, _, _, _, _, _, 1, _, _) => 5,
        (_, _, _, _, _, _, 1, _, _, _, _, _, _, _, 1, _) => 6,
        (_, _, _, _, _, _, _, 1, _, _, _, _, _, _, _, 1) => 7,
        (1, 1, 1, 1, 1, 1, 1, 1, _, _, _, _, _, _, _, _) => 8,
        _ => 9,
    };

    static async Task<string> Awaiting(object value)
    {
        switch (value)
        {
            case int n when await Task.Run(() => n > 1): return "big";
            case int n and 1: return "one " + n;
            case string { Length: var length } when await Task.Run(() => length == 0): return "empty";
            case string text: return text;
            default: return await Task.FromResult(value) is not (long and > 0) ? "other" : "long";
        }
    }

    static string Generic<T>(T value) => value switch { int and > 0 => "positive", T and string s => s, null => "null", _ => "other" };

    static async Task Main()
    {
        foreach (var pair in new[] { (0, 0), (0, 1), (1, 0), (0, 6), (-1, 6), (-1, 0), (2, 2) })
            Console.WriteLine(Guards(pair));
        object[] values = [null, new Square(1), new Square(2), new Box(10, 1), new Box(1, 2), new Circle(double.NaN), new Circle(1),
            1, 2, 2L, 'c', 1.5m, -4, "", "bd", "be", new[] { 7 }, new int[0]];
        Console.WriteLine(string.Join(", ", Array.ConvertAll(values, Kinds)));
        foreach (var list in new Noisy[] { new(1, 2), new(1, 0, 3), new(1, 5, 5, 4), new(), new(9) })
            Console.WriteLine(List(list));
        foreach (int n in new[] { 1, 2, 3 })
            Console.WriteLine(Merged(new(3, 2), n) + "; " + Merged(new(1, 5), n));
        int sum = 0;
        for (int bits = 0; bits < 1 << 16; bits += 5)
        {
            int b(int n) => bits >> n & 1;
            sum = sum * 31 + Wide((b(0), b(1), b(2), b(3), b(4), b(5), b(6), b(7), b(8), b(9), b(10), b(11), b(12), b(13), b(14), b(15)));
        }
        Console.WriteLine(sum);
        foreach (object value in new object[] { 2, 1, 0, "", "x", 3L })
            Console.WriteLine(await Awaiting(value));
        Console.WriteLine($"{Generic(1)} {Generic("s")} {Generic<int?>(null)} {Generic<int?>(-1)}");
    }
}
