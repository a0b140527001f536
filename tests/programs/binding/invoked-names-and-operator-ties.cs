// What a call passes over because it cannot be called, and operators that only their declarations tell apart.
using System;
using System.Runtime.CompilerServices;
using static Library.Prelude;

namespace Library;

static class Program
{
    static void Main()
    {
        Console.WriteLine(Box<int>(1).Value);
        Console.WriteLine((Map: 2, Rest2: 3).Map(pair => pair.Item1 + pair.Item2));
        Console.WriteLine((Twice<int>) * Box(4));
        Console.WriteLine(Box(5) + 6);
        Console.WriteLine(Box(5) - 6);
        Console.WriteLine(Box(5) == Box(5));

        Console.WriteLine(Each(new string[0], _ => 1));

        Func<int, (int, int)> twice = Twice<int>!;
        Pair pair = default;
        pair[1] = twice(7).Item2;
        Console.WriteLine(pair["second"]);
        Console.WriteLine(typeof(Counter).GetMethod("Add").GetParameters()[0].GetRequiredCustomModifiers().Length);

        Span<char> word = ['n', 'o'];
        Console.WriteLine(word switch { "yes" => 1, "no" => 2, _ => 3 });
    }
}

record Box<T>(T Value)
{
    public bool Equals<TOther>(Box<T> other) => false;
    public static string operator +(Box<T> box, T other) => "general";
    public static string operator +(Box<T> box, int other) => "specific";

    [OverloadResolutionPriority(1)]
    public static string operator -(Box<T> box, long other) => "preferred";
    public static string operator -(Box<T> box, int other) => "exact";
}

[InlineArray(2)]
struct Pair
{
    int element;

    public readonly int this[string name] => this[name == "first" ? 0 : 1];
}

class Counter : IDisposable
{
    public void Add(in int amount) { }
    public void Dispose() { }
}

static class Prelude
{
    public static Box<T> Box<T>(T value) => new(value);
    public static string Each(object[] items, Func<object, int> function) => "objects";
    public static string Each(string[] items, Func<string, int> function) => "strings";
    public static (T, T) Twice<T>(T value) => (value, value);
    public static TResult Map<T, TResult>(this T value, Func<T, TResult> function) => function(value);

    extension<T, TResult>(Box<T>)
    {
        public static TResult operator *(Func<T, TResult> function, Box<T> box) => function(box.Value);
    }
}
