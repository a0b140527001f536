// Shows positional patterns over tuples, Deconstruct and ITuple, and list patterns over arrays, strings, spans and lists.
using System;
using System.Collections.Generic;

abstract record Term;
record Number(int Value) : Term;
record Sum(Term Left, Term Right) : Term;

class Noisy
{
    public void Deconstruct(out int first, out string second) { Console.Write("deconstruct "); (first, second) = (2, null); }
}

static class Program
{
    static int Evaluate(Term term) => term switch
    {
        Number(var value) => value,
        Sum(Number(0), var right) => Evaluate(right),
        Sum(Left: var left, Right: { } right) sum when sum.Left != null => Evaluate(left) + Evaluate(right),
        _ => -1,
    };

    static string Quadrant(int x, int y) => (x, y) switch { (0, 0) => "origin", (> 0, > 0) => "first", (_, 0) or (0, _) => "axis", var (a, b) => $"{a},{b}" };
    static string Shape(object value) => value switch { (int, string s) => s, (_, _, _) => "three", _ => "other" };
    static int Total(ReadOnlySpan<int> items) => items switch { [] => 0, [var head, .. var tail] => head + Total(tail) };
    static bool IsPalindrome(string text) => text is [] or [_] || text is [var a, .. var middle, var b] && a == b && IsPalindrome(middle);

    static string Describe(List<int[]> rows) => rows switch
    {
        null => "null",
        [[1, ..], .., [.., 9] last] => $"ends {last.Length}",
        [null or []] => "hollow",
        [_, .. { Count: > 1 } rest] => $"long {rest.Count}",
        { Count: var count } => $"{count} rows",
    };

    static void Main()
    {
        Console.WriteLine(Evaluate(new Sum(new Number(0), new Sum(new Number(2), new Number(3)))));
        Console.WriteLine($"{Quadrant(0, 0)} {Quadrant(1, 2)} {Quadrant(0, -1)} {Quadrant(-1, 4)}");
        Console.WriteLine($"{Shape((1, "pair"))} {Shape(Tuple.Create(1, 2, 3))} {Shape((1, 2))} {Shape(null)}");
        Console.WriteLine(new Noisy() switch { (1, _) => "one", (2, not null) => "text", (2, null) => "two", _ => "none" });
        (int, bool)? maybe = (4, true);
        Console.WriteLine($"{maybe is (4, true)} {((int, bool)?)null is (_, _)}");
        Console.WriteLine($"{Total([1, 2, 3])} {IsPalindrome("level")} {IsPalindrome("ab")}");
        Console.WriteLine($"{Describe(null)}; {Describe([[1], [2, 9]])}; {Describe([[]])}; {Describe([[], [], []])}; {Describe([])}");
    }
}
