// Instance operators change their operand, static abstract methods become delegates, and lambdas carry attributes.
using System;
using System.Linq;
using System.Reflection;

class DescriptionAttribute(string text) : Attribute { public string Description => text; }

class Tally
{
    public int Total;
    public void operator +=(int amount) => Total += amount;
    public void operator *=(int factor) => Total *= factor;
    public void operator checked *=(int factor) => Total *= 10 * factor;
    public void operator ++() => Total++;
    public static Tally operator ++(Tally old) => new() { Total = old.Total + 100 };
    public static Tally operator +(Tally old, int amount) => new() { Total = old.Total + 1000 * amount };
}

struct Cell
{
    public int Value;
    public void operator -=(int amount) => Value -= amount;
}

interface IMaker<T> { static abstract T Make(int seed); }

struct Label : IMaker<string> { public static string Make(int seed) => "label " + seed; }

class Program
{
    static Tally Property { get; set; } = new();

    static string MakeAll<M>() where M : IMaker<string> => string.Join(", ", Enumerable.Range(1, 2).Select(M.Make));

    static void Main()
    {
        Tally tally = new(), alias = tally;
        tally += 2;
        tally++;
        checked { tally *= 2; }
        Console.WriteLine($"{(++tally).Total} {(tally *= 2).Total} {alias.Total} {tally++.Total} {tally.Total} {alias.Total}");
        Property += 1;
        var cells = new Cell[2];
        cells[1] -= 3;
        Console.WriteLine($"{Property.Total} {(cells[1] -= 4).Value} {cells[1].Value} {MakeAll<Label>()}");

        var tagged = [Description("whole")] ([Description("part")] int n) => n;
        Console.WriteLine(tagged.Method.GetCustomAttribute<DescriptionAttribute>().Description);
        Console.WriteLine(tagged.Method.GetParameters()[0].GetCustomAttribute<DescriptionAttribute>().Description);
    }
}
