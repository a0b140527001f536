// Which instance of a variable a lambda or a local function captures, in every kind of scope.
using System;
using System.Collections.Generic;

class Program
{
    static readonly List<Func<string>> kept = new List<Func<string>>();

    static void Flush(string title)
    {
        Console.Write(title + ":");
        foreach (var read in kept)
            Console.Write(" " + read());
        Console.WriteLine();
        kept.Clear();
    }

    static bool Next(ref int source, out int value) => (value = source--) > 0;

    static bool Keep(Func<string> read)
    {
        kept.Add(read);
        return true;
    }

    static int OnTheStack(int limit)
    {
        int total = 0;
        for (int i = 0; i < limit; i++)
        {
            int square = i * i;
            Even(i);
            void Even(int n) { if (n > 0) Odd(n - 1); else total += square; }
            void Odd(int n) { if (n > 0) Even(n - 1); else total -= limit; }
        }
        return total;
    }

    static void Main()
    {
        int source = 3;
        while (Next(ref source, out int fresh))
            kept.Add(() => fresh + "/" + source);
        Flush("while");

        int round = 0;
    again:
        {
            int inner = round;
            kept.Add(() => inner + "/" + round);
        }
        if (++round < 3)
            goto again;
        Flush("goto");

        foreach (object item in new object[] { 1, "two", 3.5, 4 })
        {
            switch (item)
            {
                case int n when Keep(() => "int" + n) && n > 1:
                    n *= 10;
                    break;
                case string n:
                    kept.Add(() => n + n);
                    break;
                default:
                    kept.Add(item switch { double d => () => "double" + d, var other => () => "other" + other });
                    break;
            }
        }
        Flush("switch");

        for (int i = 0; i < 2; i++)
        {
            try
            {
                throw new InvalidOperationException("failure" + i);
            }
            catch (ArgumentException e)
            {
                kept.Add(() => e.ParamName);
            }
            catch (Exception e) when (Keep(() => e.Message + "@" + i))
            {
                e = new Exception(e.Message + "!");
            }
        }
        Flush("catch");

        int shared = 1;
        string Read() => "shared" + shared;
        void Unused() => kept.Add(() => "never" + shared + source);
        kept.Add(Read);
        kept.Add(() => { int before = shared++; string Both() => before + Read(); return Both(); });
        kept.Add(Read);
        Flush("local functions");
        Console.WriteLine(OnTheStack(6));
    }
}
