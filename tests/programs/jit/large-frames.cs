// A frame may be larger than the reserve that a stack keeps, and stays so when its method or its loop is hot.
using System;
using System.Runtime.CompilerServices;

[InlineArray(600_000)]
struct Table
{
    int first;
}

class Program
{
    static long Fill(int step, string name, double scale)
    {
        Table table = default;
        for (int i = 0; i < 600_000; i++)
            table[i] += i % step;
        GC.Collect();
        return (long)(table[599_999] * scale) + name.Length;
    }

    static void Main() => Console.WriteLine(Fill(1000, new string('x', 3), 0.5));
}
