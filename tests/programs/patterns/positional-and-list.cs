// Positional patterns over tuples, Deconstruct and ITuple; list patterns over arrays, lists, strings and spans.
using System;
using System.Collections.Generic;

class Point
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public void Deconstruct(out int x, out int y) { x = X; y = Y; }
    public void Deconstruct(out int sum) { sum = X + Y; }
}

static class Program
{
    static void Deconstruct(this string text, out char first, out string rest) { first = text[0]; rest = text.Substring(1); }

    static string Quadrant(Point p) => p switch
    {
        null => "none",
        (0, 0) => "origin",
        (x: > 0, y: > 0) => "first",
        (sum: 0) => "diagonal",
        var (x, y) => $"{x},{y}",
    };

    static string Shape(int[] a) => a switch
    {
        null => "null",
        [] => "empty",
        [var only] => $"one {only}",
        [1, .., 9] => "one to nine",
        [_, .. var middle, var last] => $"{middle.Length} before {last}",
    };

    static string Any(object o) => o switch
    {
        (1, string s) => s,
        (_, _, (var inner, _)) => $"nested {inner}",
        Point(var x, _) { Y: 2 } => $"point {x}",
        _ => "other",
    };

    static void Main()
    {
        foreach (var p in new[] { null, new Point(0, 0), new Point(1, 2), new Point(3, -3), new Point(-1, 5) }) Console.WriteLine(Quadrant(p));
        foreach (var a in new[] { null, new int[0], new[] { 4 }, new[] { 1, 9 }, new[] { 1, 2, 3, 4 } }) Console.WriteLine(Shape(a));
        foreach (var o in new object[] { (1, "one"), (1, 2, (3, 4)), new Point(7, 2), (2, "two"), null }) Console.WriteLine(Any(o));
        foreach (var (n, flag) in new[] { (1, true), (2, false) })
            Console.WriteLine((n, flag) switch { (1, true) => "a", (_, false) => "b", _ => "c" });
        (int, int)? pair = (1, 2);
        Console.WriteLine(pair is (1, var second) ? second : -1);
        Console.WriteLine("abc" is ('a', ['b', .. var tail]) ? tail : "no");
        Console.WriteLine(new List<int> { 1, 2, 3 } is [< 2, .., > 2] and { Count: 3 });
        Console.WriteLine("key=value".AsSpan() is ['k', .. "ey=valu", 'e']);
        Console.WriteLine(new[] { new[] { 1 }, new[] { 2, 3 } } is [[1], [.., 3]]);
    }
}
