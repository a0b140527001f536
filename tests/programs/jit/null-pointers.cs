// The runtime handles no faults, so each of these needs a check of its own.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;

public static unsafe class NullPointers
{
    public struct Pair
    {
        public int First, Second;

        public int Sum() => First + Second;
    }

    public ref struct Holder
    {
        public ref int Value;
    }

    public class Base
    {
        public int Field;

        public virtual int Virtual() => Field;
    }

    delegate bool Parser(string text, out int value);

    static MethodInfo Method<T>(string name) => typeof(T).GetMethod(name, Type.EmptyTypes);

    static Func<T, int> Open<T>(string name) => Method<T>(name).CreateDelegate<Func<T, int>>();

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
        Attempt("library method", () => default(Holder).Value.CompareTo(1));
        Attempt("library argument", () => int.TryParse("1", out default(Holder).Value));
        Attempt("library delegate", () => new Parser(int.TryParse)("1", out default(Holder).Value));
        Attempt("open, virtual", () => Open<Base>(nameof(Base.Virtual))(null));
        Attempt("open, in the library", () => Open<string>(nameof(string.GetHashCode))(null));
        Attempt("closed over null", () => Method<Base>(nameof(Base.Virtual)).CreateDelegate<Func<int>>(null)());
    }
}
