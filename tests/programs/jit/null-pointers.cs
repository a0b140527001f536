// The runtime handles no faults, so each of these needs a check of its own.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

public static unsafe class NullPointers
{
    public struct Pair
    {
        public int First, Second;

        public int Sum() => First + Second;
    }

    static int Read(ref int value) => value;

    static void Attempt(string name, Action action)
    {
        try
        {
            action();
            Console.WriteLine(name + ": no exception");
        }
        catch (NullReferenceException)
        {
            Console.WriteLine(name + ": null");
        }
    }

    static void Main()
    {
        Attempt("load", () => Console.WriteLine(*(int*)null));
        Attempt("element", () => ((long*)null)[5] = 1);
        Attempt("field", () => Console.WriteLine(((Pair*)null)->Second));
        Attempt("method", () => Console.WriteLine(((Pair*)null)->Sum()));
        Attempt("reference", () => Console.WriteLine(Read(ref Unsafe.NullRef<int>())));
        Attempt("atomic", () => Interlocked.Increment(ref Unsafe.NullRef<int>()));
    }
}
