// Switches whose cases need tables, searches, string dispatch and patterns, at the edges of their types.
using System;

enum Small : sbyte { Least = -128, Minus = -1, Zero, One, Most = 127 }

class Program
{
    static int Wide(long value)
    {
        switch (value)
        {
            case long.MinValue: return 1;
            case -2: case -1: case 0: case 2: return 2;
            case 1L << 32: case (1L << 32) + 1: case (1L << 32) + 3: return 3;
            case 1000: return 4;
            case long.MaxValue - 2: case long.MaxValue - 1: case long.MaxValue: return 5;
            default: return 0;
        }
    }

    static int Unsigned(uint value) => value switch
    {
        0 or 1 or 2 => 1,
        500 => 2,
        70000 => 3,
        int.MaxValue or 1u << 31 or (1u << 31) + 1 => 4,
        uint.MaxValue => 5,
        > 4000000000 => 6,
        _ => 0,
    };

    static string Maybe(Small? value) => value switch
    {
        Small.Least => "least",
        Small.Minus or Small.Zero or Small.One => "near",
        null => "none",
        < Small.Zero => "negative",
        _ => "positive",
    };

    static int Word(string word, bool strict)
    {
        switch (word)
        {
            case "": return 1;
            case "cat": case "cot": case "cut": case "car": case "bar": return 2;
            case "horse" when strict: return 3;
            case "horse": case "house": case "mouse": case "moose": return 4;
            case null: return 5;
            case "x": goto case "";
            default: return 0;
        }
    }

    static string Kind<T>(T value) => value switch
    {
        null => "null",
        int and (< 0 or > 9) and var n => "wide" + n,
        1 => "one",
        double.NaN => "nan",
        "text" => "that text",
        IComparable<string> or char => "textual",
        not ValueType => "object",
        _ => "value",
    };

    static void Main()
    {
        foreach (long value in new[] { long.MinValue, long.MinValue + 1, -3, -2, 1, 2, 1000, 1L << 32, (1L << 32) + 2, (1L << 33) + 1, (1L << 32) - 1, long.MaxValue })
            Console.Write(Wide(value));
        Console.WriteLine();
        foreach (uint value in new uint[] { 0, 2, 3, 500, 70000, int.MaxValue, 1u << 31, (1u << 31) + 2, 4000000001, uint.MaxValue })
            Console.Write(Unsigned(value));
        Console.WriteLine();
        foreach (Small? value in new Small?[] { Small.Least, (Small)(-2), Small.Minus, Small.One, null, Small.Most })
            Console.Write(Maybe(value) + " ");
        Console.WriteLine();
        foreach (string word in new[] { "", "cat", "cur", "bat", "bar", "horse", "moose", "morse", null, "x", "longer" })
            Console.Write(Word(word, true) + "" + Word(word, false) + " ");
        Console.WriteLine();
        Console.WriteLine(Kind<int?>(null) + " " + Kind<int?>(12) + " " + Kind(1) + " " + Kind(5) + " " + Kind<object>(0.0 / 0) + " " + Kind("text") + " " + Kind("t") + " " + Kind('c') + " " + Kind(new int[0]));
        try
        {
            Console.WriteLine(1 + Math.Max(2, Wide(7) switch { 1 => 10, 2 => 20 }));
        }
        catch (InvalidOperationException e)
        {
            Console.WriteLine(e.GetType().Name);
        }
    }
}
