// Iterators that suspend inside loops, switches and handlers, and enumerables that are walked more than once.
using System;
using System.Collections;
using System.Collections.Generic;

struct Countdown
{
    public int From;

    public IEnumerable<int> Steps(int stride)
    {
        while (From > 0)
        {
            yield return From;
            From -= stride++;
        }
    }
}

class Noisy : IDisposable
{
    readonly string name;
    public Noisy(string name) { this.name = name; }
    public void Dispose() => Console.Write("~" + name + " ");
}

class Program
{
    static IEnumerable<string> Walk(int[,] grid, string text)
    {
        foreach (int cell in grid)
        {
            using (new Noisy("cell" + cell))
            {
                switch (cell)
                {
                    case 1:
                        yield return "one";
                        goto case 3;
                    case 2:
                        continue;
                    case 3:
                        foreach (char c in text)
                            using (new Noisy("" + c))
                                yield return "char" + c;
                        break;
                    default:
                        yield break;
                }
                try
                {
                    if (cell == 3)
                        throw new InvalidOperationException();
                }
                catch (InvalidOperationException)
                {
                    Console.Write("caught ");
                }
            }
        }
        yield return "unreachable";
    }

    static IEnumerator Untyped()
    {
        yield return 1;
        throw new InvalidOperationException("stop");
    }

    static IEnumerable<int> Forever
    {
        get
        {
            for (int i = 0; ; i++)
                try { yield return i; } finally { Console.Write("f" + i + " "); }
        }
    }

    static void Main()
    {
        var walk = Walk(new[,] { { 1, 2 }, { 3, 4 } }, "ab");
        for (int limit = 1; limit < 7; limit++)
        {
            int seen = 0;
            foreach (string step in walk)
            {
                Console.Write(step + " ");
                if (++seen == limit)
                    break;
            }
            Console.WriteLine();
        }

        var countdown = new Countdown { From = 6 };
        var steps = countdown.Steps(1);
        countdown.From = 100;
        foreach (int a in steps)
            Console.Write(a + "(" + string.Join(",", steps) + ") ");
        Console.WriteLine(countdown.From);

        IEnumerator untyped = Untyped();
        Console.Write((untyped.Current == null) + " " + untyped.MoveNext() + " " + untyped.Current + " ");
        try { untyped.MoveNext(); } catch (InvalidOperationException e) { Console.Write(e.Message + " "); }
        try { untyped.Reset(); } catch (NotSupportedException) { Console.Write("no reset "); }
        Console.WriteLine(untyped.MoveNext() + " " + untyped.Current);

        foreach (int i in Forever)
            if (i == 2)
                break;
        Console.WriteLine();
    }
}
