// Expressions that take their type from their context, and scopes that outlive the order of binding.
using System;
using System.Collections.Generic;
using System.Text;

class Color
{
    public static Color Red = new() { Name = "red" };
    public string Name;
    public static string Describe(int n) => "static";
    public string Describe() => Name;
}

class Program
{
    Color Color = Color.Red;
    static readonly Dictionary<string, List<int>> Table = new() { ["a"] = new() { 1, 2 }, ["b"] = new(4) };

    static string Pick(long? value) => "long? " + value;
    static Func<int, Func<int, int>> Curry(bool add) => add ? a => b => a + b : a => b => a - b;
    static T First<T>(List<T> items) where T : class => items?[0] ?? throw new InvalidOperationException();

    static void Main(string[] args)
    {
        bool yes = args.Length == 0;
        short narrow = args.Length switch { 0 => 1, _ => 2 };
        int? optional = yes ? null : 3;
        object mixed = yes ? 1 : "text";
        object widened = args.Length switch { 0 => 1, _ => 2.5 };
        IComparable either = args.Length switch { 0 => "none", 1 => 1, _ => throw new Exception() };
        Console.WriteLine($"{narrow} [{optional}] {mixed} {widened.GetType()} {either} {Pick(yes ? 4 : null)} {Curry(false)(5)(3)}");

        var program = new Program();
        Console.WriteLine(program.Both() + " " + Table["a"][1] + " " + Table["b"].Capacity + " " + First<string>(new() { "x" }));

        Func<object, StringBuilder> make = o => { if (o is int n) { return new(n) { Length = o is int m ? m : 0 }; } return new("other"); };
        Console.WriteLine(make(2).Length + " " + make("s"));

        Func<int, int> pick = args.Length switch { var count when count < 5 => x => x + count + 1, _ => x => x };
        Func<int, byte> wrap = x => unchecked(yes ? (byte)(x + 250) : default);
        Console.WriteLine(pick(1) + " " + wrap(10));

        const string Left = "l", Both = $"{Left}-{nameof(Color.Name)}";
        var builder = new StringBuilder().Append($"{1,3}|{2.5:F2}|" + $"{Both}").AppendLine($"{yes}");
        Console.Write(builder);
    }

    string Both() => Color.Describe() + " " + Color.Describe(1) + " " + Color.Name + " " + Color.Red.Name;
}
