// Shows indices and ranges on every kind of receiver, and collection expressions for every kind of target.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Tape : IEnumerable<long>
{
    readonly List<long> items = [];
    public int Count { get { Console.Write("count "); return items.Count; } }
    public long this[int index] { get => items[index]; set => items[index] = value; }
    public string Slice(int start, int length) => $"slice({start},{length})";
    public void Add(long item) => items.Add(item);
    public IEnumerator<long> GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

struct Pair
{
    int first, second;
    public int Length => 2;
    public int this[int index] { get => index == 0 ? first : second; set { if (index == 0) first = value; else second = value; } }
}

static class Program
{
    static readonly int[] Primes = [2, 3, 5, 7];
    static readonly int Last = Primes.ToList()[^1];

    static T Log<T>(T value, string name) { Console.Write(name + " "); return value; }
    static string Kind(ReadOnlySpan<int> items) => "span";
    static string Kind(int[] items) => "array";
    static string Width(List<int> items) => "int";
    static string Width(List<long> items) => "long";
    static string Element<T>(IEnumerable<T> items) => typeof(T).Name;
    static IEnumerable<int> Numbers() { try { yield return 1; yield return 2; } finally { Console.Write("disposed "); } }
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(",", items));

    static void Main()
    {
        Tape tape = [1, .. Primes, .. Numbers(), 9];
        Show(tape);
        Log(tape, "tape")[^Log(2, "index")] += 40;
        Range middle = 1..^1;
        Index end = ^1;
        Console.WriteLine($"{tape[^2]} {tape[end]} {tape[middle]} {tape[1..3]} {Log(tape, "tape")[^Log(3, "a")..Log(7, "b")]}");
        var pairs = new Pair[1];
        pairs[Log(0, "zero")][^1] = 6;
        pairs[0][^1]++;
        int? maybe = null;
        Console.WriteLine($"{pairs[0][1]} {Last} {"hello"[1..^1]}{"hello"[^1]} {middle} {..} [{^maybe}] [{(maybe ?? 1)..(int?)2}]");
        Span<int> span = [.. Primes[1..], .. Primes.AsSpan()[..1]];
        span[1..][^1] = 11;
        Console.WriteLine($"{span[^1]} {span.Length} {Kind([1])} {Width([1, 2])} {Width([1, 2L])} {Element([1, 2.0])} {Element([.. "ab"])}");

        List<object> mixed = [1, "two", null, .. Primes, .. "xy"];
        IList<int[]> jagged = [[], [1], [.. Primes[^2..]]];
        jagged.Add([4]);
        HashSet<char> letters = [.. "banana"];
        Dictionary<int, int> empty = [];
        IReadOnlyList<(int, string)> tuples = [(1, null), (2, "b")];
        Show(mixed);
        Show(jagged.Select(row => row.Length));
        Show(letters);
        Show(tuples);
        Show(empty.Count == 0 ? (long[])[1 + 1, .. Numbers()] : []);
        Func<int, int[]> around = n => [n - 1, .. Enumerable.Repeat(n, 2), n + 1];
        Show(around(5));
        try { _ = Primes[3..1]; } catch (ArgumentOutOfRangeException) { Console.WriteLine("backwards"); }
        try { _ = Primes[^0]; } catch (IndexOutOfRangeException) { Console.WriteLine("past the end"); }
    }
}
