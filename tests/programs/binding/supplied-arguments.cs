using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

[Numbers([]), Numbers([1, 2]), Numbers]
class Program
{
    static void Quote(int value = 1, [CallerArgumentExpression(nameof(value))] string text = "not written") =>
        Console.WriteLine(text);

    static void Write(string text) => Console.WriteLine("string");
    static void Write(ref DefaultInterpolatedStringHandler text) => Console.WriteLine("handler");

    static void Main(string[] args)
    {
        Quote();
        Quote(1 + 2);

        Write($"a{args.Length}" + ($"b" + $"c"));
        Write($"a{args.Length}" + $"b" + "c");

        var lengths = typeof(Program).GetCustomAttributes<NumbersAttribute>().Select(numbers => numbers.Values.Length);
        Console.WriteLine(string.Join(",", lengths));

        var sum = (int first = 3, params int[] rest) => first + rest.Sum();
        foreach (var parameter in sum.Method.GetParameters())
            Console.WriteLine($"{parameter.HasDefaultValue} {parameter.IsDefined(typeof(ParamArrayAttribute))}");

        var query = from a in args.AsQueryable() where a != "" select a.Length;
        Console.WriteLine(query.Expression);
    }
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
class NumbersAttribute(params int[] values) : Attribute
{
    public int[] Values => values;
}
