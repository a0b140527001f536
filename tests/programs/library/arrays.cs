// Arrays through System.Array, their interfaces, and spans.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;

static class Program
{
    static void Main()
    {
        Copying();
        Shapes();
        Sorting();
        Spans();
    }

    static void Copying()
    {
        int[] numbers = { 1, 2, 3, 4, 5 };
        Array.Copy(numbers, 0, numbers, 1, 4);
        Array.Clear(numbers, 0, 1);
        Array.Reverse(numbers, 1, 3);
        Array.Resize(ref numbers, 6);
        Show(
            Items(numbers),
            Array.IndexOf(numbers, 2),
            Array.LastIndexOf(numbers, 0),
            Array.FindIndex(numbers, n => n > 3),
            Array.FindLast(numbers, n => n % 2 == 1),
            Items(Array.FindAll(numbers, n => n > 1)));
        Array[] arrays =
        {
            new[] { 1, 2 },
            new long[] { 3, 4 },
            new object[] { 5, 6 },
            new object[] { "a", 7 },
            new[] { "b", "c" },
            new double[2],
            new int[1],
            new int[2, 2]
        };
        foreach (Array source in arrays)
            Show(Array.ConvertAll(arrays, target => Try(() =>
            {
                var copy = (Array)target.Clone();
                Array.Copy(source, copy, 2);
                return Items(copy);
            })));

        object[] strings = new string[2];
        Show(Try(() =>
        {
            Array.Fill(strings, 1);
            return 0;
        }), Try(() => new Span<object>(strings).Length), Try(() =>
        {
            Array.Clear(numbers, 5, 2);
            return 0;
        }), Try(() =>
        {
            Array.Copy(numbers, -1, numbers, 0, 1);
            return 0;
        }));
        IList<int> list = numbers;
        Show(
            list.Count,
            list.IsReadOnly,
            list.Contains(4),
            Try(() => list[9]),
            Try(() => list.Remove(1)),
            ((IList)numbers).IndexOf(4),
            StructuralComparisons.StructuralEqualityComparer.Equals(numbers, numbers.Clone()));
    }

    static void Shapes()
    {
        Array grid = Array.CreateInstance(typeof(long), new[] { 2, 3 }, new[] { 1, -1 });
        grid.SetValue(5, 2, 1);
        Show(
            grid.Rank,
            grid.Length,
            grid.GetLength(1),
            grid.GetLowerBound(1),
            grid.GetUpperBound(0),
            grid.GetValue(2, 1),
            Items(grid),
            Try(() => grid.GetValue(0, 0)),
            Try(() => grid.GetValue(1)),
            Try(() => grid.GetLength(2)),
            Try(() =>
        {
            grid.SetValue("a", 1, 0);
            return 0;
        }));
    }

    static void Sorting()
    {
        var random = new Random(1);
        foreach (int length in new[] { 0, 1, 2, 3, 5, 16, 17, 40, 100 })
        {
            var keys = new int[length];
            var items = new int[length];
            for (int i = 0; i < length; i++)
            {
                keys[i] = random.Next(6);
                items[i] = i;
            }

            var byComparison = (int[])items.Clone();
            Array.Sort(byComparison, (a, b) => keys[b] - keys[a]);
            Array.Sort(keys, items);
            Show(Items(items), Items(byComparison), Array.BinarySearch(keys, 3), Array.BinarySearch(keys, 9));
        }

        double[] reals = { 2, double.NaN, -1, double.NegativeInfinity };
        Array.Sort(reals);
        Show(Items(reals), Try(() =>
        {
            Array.Sort(new[] { new object(), new object() });
            return 0;
        }));
    }

    static void Spans()
    {
        Span<int> span = new int[100];
        span.Fill(7);
        span.Slice(90).Clear();
        span[3] = 1;
        span.Slice(0, 5).Reverse();
        Show(
            span.IndexOf(1),
            span.LastIndexOf(7),
            span.Count(7),
            span.Slice(10, 40).SequenceEqual(span.Slice(20, 40)),
            span.TryCopyTo(new int[3]),
            span.ToString(),
            MemoryMarshal.AsBytes(span).Length,
            Try(() => new Span<int>(new int[2], 1, 2).Length),
            " a b ".AsSpan().Trim().ToString(),
            "abc".AsMemory(1).ToString(),
            Items(new ArraySegment<int>(new[] { 1, 2, 3 }, 1, 2)));
    }

    static string Items(IEnumerable items)
    {
        var texts = new List<object>();
        foreach (object item in items)
            texts.Add(item);

        return string.Join(",", texts);
    }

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
