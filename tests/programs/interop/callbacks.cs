// Delegates as C functions and C functions as delegates, on any thread and while the collector runs.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Runtime.InteropServices;

static class Program
{
    delegate int Step(int value);

    [DllImport("native")] static extern long onThreads(Step step);
    [DllImport("native")] static extern int apply(Step step, int value);
    [DllImport("native")] static extern Step tripler();

    [ThreadStatic] static List<string> t_seen;

    static int Nest(int depth) => depth == 0 ? 0 : apply(Nest, depth - 1) + 1;

    static void Main()
    {
        var threads = new ConcurrentDictionary<int, bool>();
        long total = onThreads(value =>
        {
            threads[Environment.CurrentManagedThreadId] = true;
            (t_seen ??= []).Add(value.ToString());
            if (value % 50 == 0)
                GC.Collect();
            return t_seen.Count + int.Parse(t_seen[value / 2]);
        });
        Console.WriteLine($"{total} {threads.Count <= 4}");

        Step triple = tripler(), both = (Step)(x => x + 1) + (x => x + 2);
        Console.WriteLine($"{triple(2)} {apply(triple, 3)} {apply(both, 1)} {apply(null, 0)} {Nest(100)}");
        nint pointer = Marshal.GetFunctionPointerForDelegate(both);
        Console.WriteLine(pointer == Marshal.GetFunctionPointerForDelegate(both));
        Console.WriteLine(ReferenceEquals(Marshal.GetDelegateForFunctionPointer<Step>(pointer), both));

        total = 0;
        for (int i = 0; i < 2000; i++)
        {
            int captured = i;
            total += apply(x => x + captured, 1);
            if (i % 500 == 0)
                GC.Collect();
        }
        Console.WriteLine($"{total} {apply(both, 5)}");
    }
}
