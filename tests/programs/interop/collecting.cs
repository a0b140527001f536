// Objects that only a hot loop's registers hold survive collections that begin while the loop is in C.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

static class Program
{
    record Node(int Value, Node Next);

    [DllImport("libc")] static extern int abs(int value);
    [DllImport("libc")] static extern nint strlen(string text);
    [DllImport("libc")] static extern nint memset(byte[] bytes, int value, nint size);

    static long Work()
    {
        long total = 0;
        for (int i = 0; i < 30_000; i++)
        {
            var (node, bytes) = (new Node(i, new Node(1, null)), new byte[64]);
            memset(bytes, abs(-i), bytes.Length);
            total += strlen(node.Next.Value + "é") + abs(node.Value) + node.Next.Value + bytes[63];
        }
        return total;
    }

    static void Main()
    {
        var totals = new long[3];
        Thread[] threads = [.. Enumerable.Range(0, 3).Select(index => new Thread(() => totals[index] = Work()))];
        Array.ForEach(threads, thread => thread.Start());
        while (!threads.All(thread => thread.Join(1)))
            GC.Collect(0);
        Console.WriteLine(string.Join(" ", totals));
    }
}
