// Lengths that are negative, huge or overflow a product each throw what .NET throws.
using System;

class Program
{
    static void Try(string what, Func<Array> make)
    {
        try { Array array = make(); Console.WriteLine(what + ": " + array.Length + " " + array.GetType()); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }

    static void Main(string[] args)
    {
        int zero = args.Length;
        Try("negative", () => new int[zero - 1]);
        Try("most", () => new byte[int.MaxValue - zero]);
        Try("long", () => new byte[(1L << 40) + zero]);
        Try("negative rank 2", () => new int[2, zero - 1]);
        Try("product", () => new byte[70000 + zero, 70000]);
        Try("empty product", () => new string[zero, 70000]);
        Try("bounds", () => Array.CreateInstance(typeof(string), new[] { 2 }, new[] { 5 }));
        Try("high bound", () => Array.CreateInstance(typeof(int), new[] { 2, 3 }, new[] { 0, int.MaxValue - 1 }));
        Try("clone", () => (Array)new string[2, 3, 4].Clone());
        Try("large", () => new long[3_000_000]);
        Try("string", () => new string('x', int.MaxValue - zero).ToCharArray());
    }
}
