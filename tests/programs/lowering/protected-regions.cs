// Jumps into, around and out of protected regions, in the shapes that are awkward to lay out as IL.
using System;

class Program
{
    static int calls;

    static int Retry()
    {
    top:
        try
        {
            if (++calls < 3)
                goto top;
            return calls;
        }
        finally
        {
            do Console.Write("f" + calls + " "); while (calls < 0);
        }
    }

    static int NeverFinishes()
    {
        try { }
        finally { throw new InvalidOperationException("finally"); }
    }

    static string Catch<T>(Exception thrown) where T : Exception
    {
        try
        {
            try { throw thrown; }
            catch (T e) when (e.Message is var text && text.Length > 3) { return "filtered " + text; }
            catch when (thrown.Message == "" ? throw new Exception("in filter") : false) { return "impossible"; }
            catch (T e) { return "typed " + e.Message; }
        }
        catch
        {
            return "outer";
        }
    }

    static ref int Pick(int[] items)
    {
        foreach (int i in items)
        {
            lock (items)
            {
                if (i % 2 == 0) continue;
                if (i > 5) break;
                if (i > 1) return ref items[0];
            }
        }
        return ref items[1];
    }

    static int Sum(int first, Span<int> a, int second, ReadOnlySpan<int> b) => first + a[1] + second + b.Length;

    static ReadOnlySpan<byte> Bytes => new byte[] { 1, 2, 255 };
    static ReadOnlySpan<double> Doubles => new[] { 0.5, -0.0, 8 };

    static void Main()
    {
        Console.WriteLine(Retry());
        try { NeverFinishes(); } catch (Exception e) { Console.WriteLine(e.Message); }
        Console.WriteLine(Catch<ArgumentException>(new ArgumentException("long")) + ", " + Catch<ArgumentException>(new ArgumentException("no")) + ", " + Catch<ArgumentException>(new Exception("")));
        int[] items = { 2, 1, 3, 9 };
        Pick(items) = 7;
        Pick(items) = 8;
        Console.WriteLine(string.Join(",", items));
        Console.WriteLine(calls + Sum(calls++, stackalloc int[] { 1, calls++, 3 }, calls++, calls > 2 ? stackalloc int[calls] : new int[1]));
        Console.WriteLine(Bytes[2] + " " + Doubles[2] + " " + (1 / Doubles[1] < 0));
    }
}
