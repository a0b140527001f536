// Methods are optimised for what they did at first, and must still be right when they do something else.
using System;
using System.Collections.Generic;

interface ICounter
{
    int Step(int by);
}

struct BoxedCounter : ICounter
{
    int count;

    public int Step(int by) => count += by;
}

class Counter : ICounter
{
    public virtual int Step(int by) => by + 1;
}

sealed class Doubler : Counter
{
    public override int Step(int by) => by * 2;
}

sealed class Refuser : Counter
{
    public override int Step(int by) => throw new NotSupportedException();
}

static class Settings
{
    public static readonly sbyte Bias = -3;
    public static readonly double Scale = 0.5;
    public static readonly int[] Table = { 1, 2, 3 };
    public static readonly object Shape = new Doubler();
}

static class ChangingHabits
{
    const int Many = 10000;
    static int disposed;

    static int ByClass(Counter counter, int by) => counter.Step(by);

    static int ByInterface(ICounter counter, int by) => counter.Step(by);

    static int ByDelegate(Func<int, int> step, int by) => step(by);

    static int Negate(int value) => -value;

    static double FromSettings(int index) =>
        Settings.Table[index] * Settings.Scale + Settings.Bias + (Settings.Shape is Doubler ? 10 : 20);

    static int Classify(int value)
    {
        switch (value)
        {
            case 0: return 10;
            case 1: return 11;
            case 2: return 12;
            case 3: return 13;
            case 4: return 14;
            case 5: return 15;
            default: return -1;
        }
    }

    static int Guarded(int[] values, int index)
    {
        try
        {
            return values[index];
        }
        finally
        {
            disposed++;
        }
    }

    static int CallsGuarded(int[] values, int index) => 100 + Guarded(values, index);

    static bool Same<T>(T left, T right) => EqualityComparer<T>.Default.Equals(left, right);

    static void Show(Func<object> action)
    {
        try
        {
            Console.WriteLine(action());
        }
        catch (Exception error)
        {
            Console.WriteLine(error.GetType().Name);
        }
    }

    static void Main()
    {
        ICounter boxed = new BoxedCounter();
        Func<int, int> triple = value => value * 3;
        var values = new[] { 7 };
        double total = 0;
        for (int i = 0; i < Many; i++)
        {
            total += ByClass(new Counter(), i) + ByInterface(boxed, 1) + ByDelegate(triple, i) + FromSettings(i % 3);
            total += Classify(2) + CallsGuarded(values, 0) + (Same("a", "a") ? 1 : 0);
        }
        Console.WriteLine(total);

        Show(() => ByClass(new Doubler(), 21));
        Show(() => ByClass(new Refuser(), 0));
        Show(() => ByClass(null, 0));
        Show(() => ByInterface(boxed, 1));
        Show(() => ByInterface(new Doubler(), 4));
        Show(() => ByDelegate(Negate, 5));
        Show(() => ByDelegate(triple + Negate, 6));
        Show(() => ByDelegate(boxed.Step, 1));
        Show(() => ByDelegate(null, 0));
        Show(() => FromSettings(3));
        Settings.Table[0] = 100;
        Show(() => FromSettings(0));
        Show(() => Classify(5) + " " + Classify(-1) + " " + Classify(6));
        Show(() => CallsGuarded(values, 1));
        Show(() => disposed);
        Show(() => Same<object>(1, 1) + " " + Same(values, new[] { 7 }));
    }
}
