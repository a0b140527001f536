// `new T()` does the same once optimised code calls the constructor directly.
using System;
using System.Reflection;

int made = 0, wrapped = 0, refused = 0;
for (int i = 0; i < 20_000; i++)
{
    made += Make<Counter>().Count + Make<Plain>().Count;
    try
    {
        Picky.Refuses = i % 1000 == 999;
        Make<Picky>();
        if (i % 1000 == 0)
            Activator.CreateInstance<Hidden>();
    }
    catch (TargetInvocationException error) when (error.InnerException is FormatException)
    {
        wrapped++;
    }
    catch (MissingMethodException)
    {
        refused++;
    }
}
Console.WriteLine($"{made} {wrapped} {refused}");

static T Make<T>() where T : new() => new T();

struct Counter() { public int Count = 2; }

struct Plain { public int Count { get; set; } }

class Hidden { private Hidden() { } }

class Picky
{
    public static bool Refuses;

    public Picky()
    {
        if (Refuses)
            throw new FormatException();
    }
}
