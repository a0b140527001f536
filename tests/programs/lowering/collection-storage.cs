// Spans of collection expressions are on the stack, and read-only interfaces cannot be cast to something that changes.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

[InlineArray(3)]
struct Three { int first; }

class Program
{
    static int Sum(params ReadOnlySpan<int> values) { int sum = 0; foreach (int value in values) sum += value; return sum; }
    static ReadOnlySpan<short> Table => [1, 2, 3];
    static int Depth(int n) { Span<int> own = [n, n + 1]; return n == 0 ? 0 : Depth(n - 1) + own[0] + own[1]; }
    static string Pair<T>(T value) { Span<T> one = [value], two = [value, default]; one[0] = two[1]; return $"{one[0]}|{two[0]}"; }
    static async Task<int> Later(int n) { await Task.Yield(); return n; }

    static int Spans(int n) => Sum(n) + Sum(n, Sum(n, 1), n) + Sum(n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n) + Table[2];

    static void Show(IEnumerable<int> items)
    {
        var list = (IList<int>)items;
        Console.WriteLine($"{items}: {string.Join(",", items)} {list.Count} {list[0]} {list.IndexOf(2)} {list.IsReadOnly} {((IList)items).Contains(1)} {items is int[] or List<int>}");
        try { list[0] = 9; } catch (NotSupportedException) { Console.WriteLine("refused"); }
        try { _ = list[7]; } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static IEnumerable<int> Row(Three[] rows, int at) { foreach (int n in rows[at++]) yield return n + at; }

    static T Say<T>(T value) { Console.Write("said "); return value; }

    static async Task Spreads()
    {
        int[] array = [1, 2];
        List<int> list = [.. array, 3, .. "ab"];
        long[] wide = [Say(0), .. Say(array), .. Say(list), .. array.AsSpan(1), Say(9)];
        int[] same = [await Later(7), .. array, .. list, await Later(8)];
        object[] objects = [.. (object[])new[] { "x" }, 1, .. new HashSet<char> { 'c' }];
        Console.WriteLine($"{list.Capacity} {string.Join(",", wide)} {string.Join(",", same)} {string.Join(",", objects)} {Sum([.. same, 1])}");
    }

    static async Task Main()
    {
        Console.WriteLine($"{Spans(2)} {Depth(4)} {Pair("s")} {Pair(5)}");
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 10000; i++)
            Spans(i);
        Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before < 100_000);

        IEnumerable<int> single = [1];
        Show(single);
        Show([1, 2]);
        Show([.. single, 2]);
        Show([.. new[] { 1 }, 2]);

        Console.WriteLine(Sum(1, await Later(2), 3, await Later(4)));
        await Spreads();
        Three three = default;
        int at = 1;
        three[at++] = await Later(5);
        three[2] = three[1] + await Later(6);
        Console.WriteLine($"{three[0]} {three[1]} {three[2]} {Sum(three)}");
        foreach (ref int n in three)
            n++;
        foreach (int n in three)
            Console.Write(await Later(n) + " ");
        Console.WriteLine(string.Join(",", Row([three], 0)));
    }
}
