// What a finished method leaves on the stack does not keep its objects alive.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

class Noisy
{
    readonly string _name;
    public Noisy(string name) => _name = name;
    ~Noisy() => Console.WriteLine("finalized " + _name);
}

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Make(int round)
    {
        var list = new List<Noisy> { new Noisy("round " + round) };
        for (int i = 0; i < 5000; i++)
            list.Add(list[0]);
        return new WeakReference(list[0]);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Report(WeakReference reference)
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"alive: {reference.IsAlive}, generation {GC.GetGeneration(new object())}");
    }

    static void Main()
    {
        for (int round = 0; round < 3; round++)
            Report(Make(round));
    }
}
