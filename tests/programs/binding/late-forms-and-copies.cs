using System;
using System.Collections.Generic;
using System.Linq.Expressions;
using System.Runtime.CompilerServices;

class Program
{
    static int Count(params int[] values) => values.Length;

    static void Main()
    {
        // The variable belongs to the block, although the initializer waits for its type.
        List<int> parsed = new() { int.TryParse("3", out var number) ? number : 0 };
        Console.WriteLine(parsed[0] + number);

        var counter = new Counter();
        (_ = counter).Increment();
        Console.WriteLine(counter.Value);

        Counter? wrapped = counter;
        wrapped++;
        Console.WriteLine(wrapped.Value.Value);

        Console.WriteLine(new Log { Prefix = "log: " }[$"entry {number}"]);

        Expression<Func<int>> none = () => Count();
        Console.WriteLine(none);
        Expression<Func<Log>> untouched = () => new Log { Prefix = { } };
        Console.WriteLine(untouched);

        Console.WriteLine((1, "one").Describe());
        Console.WriteLine(from item in new Source() where item > 0 select item);
    }
}

struct Counter
{
    public int Value;

    public void Increment() => Value++;
    public static implicit operator int(Counter counter) => counter.Value;
    public static implicit operator Counter(int value) => new() { Value = value };
}

class Log
{
    public string Prefix;

    public string this[[InterpolatedStringHandlerArgument("")] Entry entry] => entry.Text;
}

[InterpolatedStringHandler]
struct Entry(int length, int holes, Log log)
{
    public string Text = log.Prefix;

    public void AppendLiteral(string text) => Text += text;
    public void AppendFormatted<T>(T value) => Text += value;
}

class Source
{
    public Func<Func<int, bool>, bool> Where => test => test(1);
}

static class Pairs
{
    public static string Describe(this (object, IComparable) pair) => $"{pair.Item1} is {pair.Item2}";
}
