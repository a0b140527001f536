// The generic collections: their order after seeded changes, and their failures.
using System;
using System.Collections;
using System.Collections.Generic;

static class Program
{
    static void Main()
    {
        Lists();
        Churn();
        Sets();
        Failures();
        Pairs();
    }

    static void Lists()
    {
        var list = new List<int> { 5, 3, 8 };
        list.AddRange(list);
        list.InsertRange(1, list);
        list.RemoveRange(2, 3);
        list.Insert(list.Count, 1);
        Show(
            Items(list),
            list.RemoveAll(n => n == 3),
            list.Remove(9),
            list.LastIndexOf(8),
            list.IndexOf(5, 2),
            list.FindLastIndex(n => n > 5),
            Items(list.GetRange(1, 2)),
            Items(list.ConvertAll(n => n * 0.5)));
        list.Sort();
        Show(Items(list), list.BinarySearch(6), list.BinarySearch(1, 3, 9, null));
        var growing = new List<int>();
        for (int i = 0; i < 10; i++)
        {
            Console.Write(growing.Capacity + " ");
            growing.Add(i);
        }

        var linked = new LinkedList<string>(new[] { "b", "d" });
        linked.AddFirst("a");
        linked.AddAfter(linked.Find("b"), "c");
        linked.RemoveLast();
        Show(Items(linked), linked.Last.Previous.Value, linked.First.Previous == null, Try(() =>
        {
            linked.AddLast(linked.First);
            return 0;
        }));
    }

    static void Churn()
    {
        var random = new Random(7);
        var map = new Dictionary<int, int>();
        var set = new HashSet<string>();
        var tree = new SortedDictionary<int, int>();
        var sorted = new SortedList<int, int>();
        var ordered = new SortedSet<int>();
        var queue = new Queue<int>();
        var stack = new Stack<int>();
        var heap = new PriorityQueue<int, int>();
        long taken = 0;
        for (int step = 1; step <= 3000; step++)
        {
            int key = random.Next(-20, 20);
            if (random.Next(2) == 0)
            {
                map[key] = tree[key] = sorted[key] = step;
                set.Add("k" + key);
                ordered.Add(key);
                queue.Enqueue(step);
                stack.Push(step);
                heap.Enqueue(step, key / 4);
            }
            else
            {
                map.Remove(key);
                tree.Remove(key);
                sorted.Remove(key);
                set.Remove("k" + key);
                ordered.Remove(key);
                if (heap.Count > 0)
                    taken = taken * 31 + heap.Dequeue() + queue.Dequeue() * 3 + stack.Pop() * 7;
            }

            if (step % 600 == 0)
                Show(
                    Items(map.Keys),
                    Items(set),
                    Items(tree),
                    Items(sorted.Values),
                    Items(ordered.GetViewBetween(-5, 5).Reverse()),
                    ordered.Min,
                    Items(queue),
                    Items(stack),
                    taken);
        }
    }

    static void Sets()
    {
        int[][] others = { new int[0], new[] { 1, 1, 2 }, new[] { 3, 2, 1 }, new[] { 4, 3, 2, 1 }, new[] { 9, 2, 8 } };
        foreach (int[] other in others)
        {
            foreach (ISet<int> set in new ISet<int>[] { new HashSet<int> { 1, 2, 3 }, new SortedSet<int> { 1, 2, 3 } })
            {
                Show(
                    set.IsSubsetOf(other),
                    set.IsProperSubsetOf(other),
                    set.IsSupersetOf(other),
                    set.IsProperSupersetOf(other),
                    set.SetEquals(other),
                    set.Overlaps(other));
                set.SymmetricExceptWith(other);
                string toggled = Items(set);
                set.IntersectWith(new[] { 1, 3, 9 });
                set.UnionWith(other);
                Show(toggled, Items(set));
            }
        }
    }

    static void Failures()
    {
        var list = new List<int> { 1 };
        var map = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["a"] = 1, ["b"] = 2 };
        Show(
            Try(() => list[1]),
            Try(() => list.GetRange(0, 2)),
            Try(() => list.GetRange(-1, 1)),
            Try(() => new List<int>(-1)),
            Try(() => ((IList)list).Add("a")),
            Try(() => map["c"]),
            Try(() => map[null]),
            Try(() =>
        {
            map.Add("A", 3);
            return 0;
        }),
            Try(() => new Stack<int>().Pop()),
            Try(() => new Queue<int>().Peek()),
            Try(() => ((ICollection<string>)map.Keys).Remove("a")),
            Try(() => ((IList<int>)list.AsReadOnly())[0] = 1));
        Show(Try(() =>
        {
            foreach (int n in list)
                list.Add(n);

            return 0;
        }), Try(() =>
        {
            foreach (string key in map.Keys)
                map[key]++;

            return Items(map);
        }), Try(() =>
        {
            foreach (string key in map.Keys)
                map[key + "x"] = 0;

            return 0;
        }), Try(() =>
        {
            foreach (string key in map.Keys)
                map.Remove(key);

            return map.Count;
        }));
    }

    static void Pairs()
    {
        Show(
            Tuple.Create(1, "a", 2.5),
            Tuple.Create(1, "a").Equals(Tuple.Create(1, "a")),
            Comparer<Tuple<int, string>>.Default.Compare(Tuple.Create(1, "a"), Tuple.Create(1, "B")),
            ValueTuple.Create(1, (string)null),
            ValueTuple.Create(2, 1).CompareTo(ValueTuple.Create(1, 2)),
            Comparer<int?>.Default.Compare(null, 1),
            Comparer<DayOfWeek>.Default.Compare(DayOfWeek.Friday, DayOfWeek.Monday),
            EqualityComparer<int?>.Default.Equals(1, 1),
            EqualityComparer<double>.Default.Equals(double.NaN, double.NaN),
            Try(() => Comparer<object>.Default.Compare(new object(), new object())),
            new HashSet<int?> { null, 1, null }.Count);
        int calls = 0;
        var lazy = new Lazy<int>(() => ++calls);
        Show(lazy.IsValueCreated, lazy.Value, lazy.Value, lazy);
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
