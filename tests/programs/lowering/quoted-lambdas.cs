// The expression trees that lambdas become, printed and run.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;

enum Level { Low, High }

class Node
{
    public int Field;
    public string Name { get; set; }
    public Node Next { get; set; }
    public List<int> Items { get; } = new List<int>();
    public int this[int index] => index * 2;
    public static Node operator +(Node a, int b) => new Node { Field = a.Field + b };
    public static explicit operator long(Node node) => node.Field;
}

class Program
{
    static void Show<T, R>(Expression<Func<T, R>> tree, T argument) => Console.WriteLine(tree + " -> " + tree.Compile()(argument));

    static R Generic<T, R>(T value, Func<T, R> map)
    {
        Expression<Func<R>> tree = () => map(value);
        return tree.Compile()();
    }

    static int Twice(int n) => n * 2;

    static void Main()
    {
        Show((int n) => -n * 2 + (n > 1 && n != 5 ? 10L : n << 2) % 7, 3);
        Show((byte b) => checked((short)(b + 1)), (byte)9);
        Show((int? n) => n + 1 ?? -1, null);
        Show((int? n) => n == null || n > 2, 3);
        Show((string s) => s == "a" ? s + 1 + s : s.Substring(1).Length.ToString(), "a");
        Show((Node n) => (long)(n + n[2]) + n.Field, new Node { Field = 1 });
        Show((int n) => new Node { Field = n, Name = "x", Items = { 1, n }, Next = new Node() }.Items.Count, 4);
        Show((int n) => new List<int> { n, 2 }[0] + new[] { 1, n }[1] + new int[n].Length, 4);
        Show((object o) => o is string ? o as string : null, "text");
        Show((Level l) => l == Level.High, Level.High);
        Show((decimal d) => d * 2 > 3m, 2m);
        Show((int[] a) => a.Where(x => x > 1).Sum(), new[] { 1, 2, 3 });
        int limit = 1;
        Expression<Func<int, object>> captured = n => new { n, Over = new[] { n }.Select(Twice).First() > limit };
        limit = 100;
        Console.WriteLine(captured.Compile()(5) + " " + Generic("abc", s => s.Length));
    }
}
