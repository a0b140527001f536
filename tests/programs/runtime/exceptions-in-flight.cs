// Exceptions raised while others are in flight, through shared generic code, delegates and class constructors.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

class Tagged<T> : Exception { public Tagged(string message) : base(message) { } }

class Lazy
{
    public static readonly int Value;
    static Lazy() { try { throw new Tagged<int>("in cctor"); } catch (Tagged<int>) when (Program.Say("cctor filter", true)) { Value = 3; } }
}

class Program
{
    public static bool Say(string text, bool result) { Console.WriteLine(text); return result; }

    static string Catch<T>(Action action) where T : Exception
    {
        try { action(); return "none"; }
        catch (T e) { return "T " + e.Message; }
        catch (Tagged<T> e) { return "Tagged<T> " + e.Message; }
        catch (Exception e) when (e.InnerException is T) { return "inner T"; }
        catch { return "other"; }
    }

    static bool Noisy(int depth)
    {
        try { try { throw new Tagged<long>("x"); } finally { GC.Collect(); Say("filter's finally " + depth, true); } }
        catch (Tagged<long>) when (depth == 0 || Noisy(depth - 1)) { return depth != 2; }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long Recurse(int depth, long a, long b, double c)
    {
        long d = a * 3 + b, e = a ^ depth, f = b - depth;
        try
        {
            if (depth == 0) throw new Tagged<string>("deep");
            return Recurse(depth - 1, d, e, c + 0.5) + f;
        }
        catch (Tagged<string>) when (depth % 50 == 49)
        {
            if (depth < 140) throw;
            return d + e + f + (long)c;
        }
        finally
        {
            if (depth % 30 == 0) { try { throw new Tagged<string>("absorbed"); } catch (Tagged<string>) { } }
        }
    }

    static IEnumerable<int> Numbers()
    {
        try { yield return 1; yield return 2; }
        finally { throw new Tagged<byte>("from dispose"); }
    }

    static void Main()
    {
        Console.WriteLine(Catch<FormatException>(() => throw new FormatException("a")));
        Console.WriteLine(Catch<ArgumentException>(() => throw new FormatException("b")));
        Console.WriteLine(Catch<ArgumentException>(() => throw new Tagged<ArgumentException>("c")));
        Console.WriteLine(Catch<FormatException>(() => throw new Tagged<ArgumentException>("d")));
        Console.WriteLine(Catch<FormatException>(() => throw new Exception("e", new FormatException())));
        try { throw new Tagged<char>("outer"); }
        catch (Exception) when (Noisy(2)) { Say("wrong", true); }
        catch (Exception e) when (Lazy.Value == 3) { Say(e.Message, true); }
        Console.WriteLine(Recurse(200, 1, 2, 0));
        Console.WriteLine(Catch<Tagged<byte>>(() => { foreach (int n in Numbers()) throw new Tagged<int>("lost"); }));
        try
        {
            try { try { throw new Tagged<int>("first"); } finally { throw new Tagged<long>("second"); } }
            catch (Tagged<int>) { Say("wrong", true); }
        }
        catch (Tagged<long> e) { Say(e.Message, true); }
    }
}
