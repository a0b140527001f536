// Interface methods that are implemented by inherited, imported or differently marked methods.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

interface IMeasure { int Measure(in long value); }
interface IReverse { void Reverse(); int Count { get; } }
interface INamed { string Name(); string Greeting() => "hello " + Name(); }
interface ILoud : INamed { string INamed.Greeting() => Name().ToUpperInvariant(); }

class Plain { public string Name() => "plain"; }
class Quiet : Plain, INamed { }
class Loud : Plain, ILoud { }
class Stack : List<int>, IReverse { }

struct Ruler : IMeasure
{
    int uses;
    public int Measure(in long value) => (int)value + uses++;
}

interface IRow { int this[int index] { get; } }
struct Row : IRow { [IndexerName("Cell")] public int this[int index] => index * 2; }

interface IMake { static abstract string Make(int count); }
class Maker { public static string Make(int count) => "made" + count; }
class Heir : Maker, IMake { }

class Animal { public virtual Animal Child() => new Animal(); }
class Cat : Animal { public override Cat Child() => new Cat(); }

class Program
{
    static int Twice<T>(T measure) where T : IMeasure => measure.Measure(10) + measure.Measure(20);

    static string Make<T>() where T : IMake => T.Make(2);

    static void Main()
    {
        IReverse stack = new Stack { 1, 2, 3 };
        stack.Reverse();
        Console.WriteLine(stack.Count + " " + ((Stack)stack)[0] + " " + Twice(new Ruler()));
        foreach (bool loud in new[] { false, true })
            Console.WriteLine((loud ? new Loud() : (INamed)new Quiet()).Greeting());
        Console.WriteLine(((Animal)new Cat()).Child().GetType().Name);
        Console.WriteLine(((IRow)new Row())[4] + " " + Make<Heir>());
    }
}
