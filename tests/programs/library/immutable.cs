// The immutable collections: seeded edits leave earlier versions as they were.
using System;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

static class Program
{
    static void Main()
    {
        var random = new Random(5);
        var list = ImmutableList<int>.Empty;
        var set = ImmutableHashSet<int>.Empty;
        var sorted = ImmutableSortedSet.Create<int>(Comparer<int>.Create((a, b) => b - a));
        var map = ImmutableDictionary<int, int>.Empty;
        var kept = new List<object[]>();
        for (int step = 1; step <= 2000; step++)
        {
            int key = random.Next(-15, 15);
            bool adds = random.Next(2) == 0 || list.IsEmpty;
            list = adds ? list.Insert(random.Next(list.Count + 1), key) : list.RemoveAt(random.Next(list.Count));
            set = adds ? set.Add(key) : set.Remove(key);
            sorted = adds ? sorted.Add(key) : sorted.Remove(key);
            map = adds ? map.SetItem(key, step) : map.Remove(key);
            if (step % 500 == 0)
                kept.Add(new object[] { list, set, sorted, map.Values });
        }

        foreach (object[] versions in kept)
            Show(versions.Select(items => Items((IEnumerable<int>)items)).ToArray());

        ImmutableArray<int> array = ImmutableArray.Create(3, 1, 2);
        Show(
            Items(array.Add(9).Sort().RemoveAt(1).Replace(9, 0)),
            Items(array),
            array == array.Remove(7),
            default(ImmutableArray<int>).IsDefault,
            Try(() => array.SetItem(3, 0)),
            Try(() => ((IList<int>)array)[0] = 1),
            Try(() => map.SetItem(0, 1).Add(0, 2)),
            Items(set.SymmetricExcept(Enumerable.Range(0, 9))),
            sorted.IndexOf(99),
            Items(ImmutableQueue.Create(1, 2).Enqueue(3).Dequeue()),
            Items(ImmutableStack.Create(1, 2)),
            map.ToFrozenDictionary().Count,
            set.ToFrozenSet().SetEquals(sorted));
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
