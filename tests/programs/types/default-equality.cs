// Structs and attributes with no Equals of their own compare field by field; Activator runs default constructors.
using System;
using System.Collections.Generic;

struct Inner { public string Text; public double Number; }
struct Outer { public byte Flag; public Inner Inner; public int? Maybe; public DayOfWeek Day; public object Any; }
class NamedAttribute : Attribute { public string Name; }
class RankedAttribute : NamedAttribute { public int Rank; }
class Counted { static int s_count; public readonly int Number = ++s_count; }
class Throws { public Throws() => throw new FormatException(); }
class Hidden { private Hidden() { } }

static class Program
{
    static Outer Make(double number, int? maybe) =>
        new Outer { Flag = 1, Inner = new Inner { Text = new string('a', 2), Number = number }, Maybe = maybe, Day = DayOfWeek.Friday, Any = 5 };

    static T New<T>() where T : new() => new T();

    static void Try(Func<object> action)
    {
        try { Console.WriteLine(action() ?? "null"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + " " + e.InnerException?.GetType().Name); }
    }

    static void Main()
    {
        Console.WriteLine(Make(0.0, 1).Equals(Make(-0.0, 1)) + " " + Make(double.NaN, null).Equals(Make(double.NaN, null)));
        Console.WriteLine(Make(1, 0).Equals(Make(1, null)) + " " + Make(1, 1).Equals(Make(2, 1)) + " " + Make(1, 1).Equals(null));
        Console.WriteLine(new HashSet<Outer> { Make(0.0, 1), Make(-0.0, 1), Make(3, 1), default(Outer), new Outer() }.Count);
        var first = new RankedAttribute { Name = "a", Rank = 1 };
        Console.WriteLine(first.Equals(new RankedAttribute { Name = "a", Rank = 1 }) + " " + first.Equals(new RankedAttribute { Rank = 1 }));

        Try(() => New<Counted>().Number + New<Counted>().Number + " " + New<int?>() + " " + New<Outer>());
        Try(() => New<Throws>());
        Try(() => Activator.CreateInstance(typeof(Hidden)));
        Try(() => Activator.CreateInstance(typeof(Hidden), true));
        Try(() => Activator.CreateInstance(typeof(IDisposable)));
        Try(() => Activator.CreateInstance(typeof(string)));
        Try(() => Activator.CreateInstance(typeof(List<>)));
        Try(() => Activator.CreateInstance(typeof(int?)));
        Try(() => Activator.CreateInstance(typeof(DayOfWeek)));
    }
}
