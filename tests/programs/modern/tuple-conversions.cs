// Shows tuples that take their target's types, long tuples, inference, equality and deconstruction in every position.
using System;
using System.Collections.Generic;
using System.Linq;

struct Point
{
    public int X, Y;
    public Point(int x, int y) => (X, Y) = (x, y);
    public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);
}

static class Program
{
    static (string name, int age) shared = ("a", 1);
    static int Size { get; set; }

    static void Deconstruct(this string text, out char head, out string tail) => (head, tail) = (text[0], text[1..]);
    static T Log<T>(T value) { Console.Write($"<{value}>"); return value; }
    static string Pick((int, int) pair) => "ints";
    static string Pick((long, string) pair) => "long, string";
    static string Name<T, U>((T, U) pair, T other) => typeof(T).Name + typeof(U).Name;
    static (T, T)? Twice<T>(T value, bool really) => really ? (value, value) : null;

    static void Main()
    {
        (byte, string, Func<int>) typed = (200, null, () => 3);
        (long wide, object boxed) widened = (typed.Item1, typed.Item3());
        (double, object)? lifted = widened;
        Console.WriteLine($"{widened.wide} {lifted} {((byte, int))(Log(300), 2.9)} {Pick((1, 2))} {Pick((1, null))}");
        var big = (a: 1, 2, 3, 4, 5, 6, 7, h: 8, i: (x: 9, y: "ten"));
        big.i.x++;
        big.Item8 += big.a;
        Console.WriteLine($"{big} {big.Rest.Item1} {big.i.y} {big == big} {Name((1, "s"), 2L)} {Twice('c', true)}");

        int x = 1, y = 2;
        var inferred = (x, y, shared.name);
        Console.WriteLine($"{inferred.x}{inferred.y}{inferred.name} {(Log(1), Log(2)) == (Log(3), Log(2))}");
        (int, int)? none = null, some = (1, 2);
        Console.WriteLine($"{none == null} {none == (1, 2)} {some == (1L, 2)} {some != none} {(x, (y, null)) == (1, (2, (string)null))} {(x, y) != default}");

        int[] cells = { 0, 1, 2 };
        (x, cells[x], Size, shared.age) = (2, 7, x, y);
        (cells[0], cells[^1]) = (cells[^1], cells[0]);
        Console.WriteLine($"{x} {string.Join(",", cells)} {Size} {shared}");
        var (head, (second, _)) = "abc";
        (long px, var py) = new Point(3, 4);
        var result = (x, y) = new Point(5, 6);
        Console.WriteLine($"{head}{second} {px} {py} {result.x} {result}");
        foreach (var (key, (left, right)) in new Dictionary<string, (int, Point)> { ["k"] = (1, new Point(8, 9)) })
            Console.WriteLine($"{key} {left} {right.Y}");
        for (var (low, high) = (0, 3); low < high; (low, high) = (low + 1, high - 1))
            Console.Write($"{low}{high} ");
        var points = new Point[1];
        Span<int> view = cells;
        (points[Log(0)].X, view[Log(1)], _) = (Log(4), Log(5), Log(6));
        Console.WriteLine($"{points[0].X} {cells[1]}");
        Console.WriteLine(string.Join(" ", cells.Select((value, index) => (value, index)).Where(p => p.value > 0).Select(p => p.index)));
    }
}
