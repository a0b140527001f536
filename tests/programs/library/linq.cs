// The query operators: results, laziness and failures.
using System;
using System.Collections.Generic;
using System.Linq;

static class Program
{
    static readonly string[] Words = { "pear", "fig", "Apple", "plum", "kiwi", "fig", "banana" };

    static void Main()
    {
        foreach (int[] array in new[] { new int[0], new[] { 4 }, new[] { 3, 1, 4, 1, 5 } })
        {
            Scalars(array);
            Scalars(array.Where(n => true));
            Parts(array.ToList());
            Parts(array.Where(n => true));
        }

        Keys();
        Laziness();
    }

    static void Scalars(IEnumerable<int> s)
    {
        Show(
            Try(() => s.First()),
            s.FirstOrDefault(n => n > 3, -1),
            Try(() => s.Last(n => n < 4)),
            s.LastOrDefault(),
            Try(() => s.Single()),
            Try(() => s.SingleOrDefault(n => n == 1)),
            Try(() => s.ElementAt(2)),
            s.ElementAtOrDefault(9),
            s.Any(),
            s.All(n => n > 1),
            s.Count(n => n == 1),
            s.Sum(),
            Try(() => s.Average()),
            Try(() => s.Min()),
            s.Max(n => (int?)n),
            Try(() => s.Aggregate((a, b) => a * b)),
            Try(() => s.MaxBy(n => n % 4)),
            s.Sum(n => n * 0.5m),
            s.Contains(4));
    }

    static void Parts(IEnumerable<int> s)
    {
        Show(
            Items(s.Skip(1).Take(2)),
            Items(s.Take(3).Skip(1).Skip(-1)),
            Items(s.TakeLast(2)),
            Items(s.SkipLast(2)),
            Items(s.TakeWhile(n => n != 4)),
            Items(s.SkipWhile((n, i) => n > i)),
            Items(s.Reverse()),
            Items(s.Distinct()),
            Items(s.Union(new[] { 9, 1 })),
            Items(s.Except(new[] { 3 })),
            Items(s.Intersect(new[] { 5, 1 })),
            Items(s.Append(0).Prepend(9)),
            Items(s.DefaultIfEmpty()),
            Items(s.Chunk(2).Select(c => c.Sum())),
            Items(s.Zip(Words, (n, w) => w + n)),
            Items(s.SelectMany(n => Enumerable.Repeat(n, n % 3))),
            s.SequenceEqual(s.Order()));
    }

    static void Keys()
    {
        Show(
            Items(Words.OrderBy(w => w.Length)),
            Items(Words.OrderByDescending(w => w.Length).ThenBy(w => w[0] == 'p').ThenByDescending(w => w)),
            Items(Words.Order()),
            Words.Min(),
            Words.Max(w => w.Length),
            Items(Words.GroupBy(w => w.Length).Select(g => g.Key + ":" + g.Count() + g.Last())),
            Items(Words.ToLookup(w => w[0])['p']),
            Items(Words.CountBy(w => w.Length)),
            Try(() => Words.ToDictionary(w => w)));
        Show(
            Items(Enumerable.Range(3, 3).Join(Words, n => n, w => w.Length, (n, w) => n + w)),
            Items(Enumerable.Range(2, 3).GroupJoin(Words, n => n, w => w.Length, (n, ws) => ws.Count())),
            Items(new object[] { 1, "a", null, 2 }.OfType<int>()),
            Try(() => new object[] { 1, "a" }.Cast<int>().Sum()),
            Try(() => new[] { int.MaxValue, 1 }.Sum()),
            Try(() => Enumerable.Range(0, -1)),
            Try(() => ((int[])null).Where(n => true)),
            Try(() => Words.Select((Func<string, int>)null)),
            new[] { 1, double.NaN }.Min(),
            new[] { double.NaN, 1 }.Max(),
            new int?[] { null, 2, 3 }.Average(),
            Items(Enumerable.Range(0, 50).OrderByDescending(n => n % 3)));
    }

    static void Laziness()
    {
        var list = new List<int> { 1, 2, 3, 4 };
        IEnumerable<int> traced = list.Select(n =>
        {
            Console.Write("<" + n + ">");
            return n;
        });
        Show(traced.First());
        Show(traced.Last());
        Show(traced.Count());
        Show(traced.Any());
        Show(traced.ElementAt(2));
        Show(Items(traced.Skip(2)));
        Show(Items(traced.Where(n => n > 1).Take(2)));
        Show(traced.Contains(2));
        IEnumerable<int> sorted = traced.OrderBy(n => -n);
        list.Add(5);
        Show(sorted.First());
        Show(Try(() =>
        {
            foreach (int n in traced)
                list.Add(n);

            return 0;
        }));
    }

    static string Items<T>(IEnumerable<T> items) => string.Join(",", items);

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static object Try(Func<object> function)
    {
        try
        {
            return function() ?? "null";
        }
        catch (Exception e)
        {
            return e.GetType().Name;
        }
    }
}
