// Class constructors run once, at first use, in an order that cycles and generic instantiations make visible.
using System;
using System.Runtime.CompilerServices;

class A { public static int X = Log.Note("A.X", B.Y + 1); static A() { Log.Note("A done", X); } }
class B { public static int Y = Log.Note("B.Y", A.X + 10); static B() { Log.Note("B done", Y); } }
class Base { static Base() => Log.Note("Base", 0); public Base() => Log.Note("new Base", 0); public static void Touch() { } }
class Derived : Base { static Derived() => Log.Note("Derived", 0); }
class Per<T> { public static int Count; static Per() => Log.Note("Per " + typeof(T).Name, 0); public static int Next() => ++Count; }
struct Value { static Value() => Log.Note("Value", 0); public int Field; public int Read() => Field; }
class ByDelegate { static ByDelegate() => Log.Note("ByDelegate", 0); public static int Run() => 5; }
class Explicitly { static Explicitly() => Log.Note("Explicitly", 0); }
interface IWithStatics { static int Seed; static IWithStatics() => Seed = Log.Note("interface", 9); }
class Failing<T> { static Failing() { if (typeof(T) == typeof(string)) throw new FormatException(); } public static int Get() => 1; }

static class Log
{
    public static int Note(string what, int value) { Console.WriteLine(what + " " + value); return value; }
}

class Program
{
    static Program() => Log.Note("Program", 0);

    [ModuleInitializer]
    internal static void Start() => Log.Note("module", 0);

    static int Try<T>()
    {
        try { return Failing<T>.Get(); }
        catch (TypeInitializationException e) { return Log.Note(e.InnerException.GetType().Name + " " + e.TypeName, -1); }
    }

    static void Main()
    {
        Log.Note("Main", A.X);
        new Derived();
        Log.Note("counts", Per<string>.Next() + Per<object>.Next() + Per<string>.Next() + Per<int>.Next());
        Value value = default;
        Log.Note("field", value.Field);
        Log.Note("method", value.Read());
        Func<int> run = ByDelegate.Run;
        Log.Note("delegate made", 0);
        Log.Note("delegate run", run());
        RuntimeHelpers.RunClassConstructor(typeof(Explicitly).TypeHandle);
        RuntimeHelpers.RunClassConstructor(typeof(Explicitly).TypeHandle);
        Log.Note("seed", IWithStatics.Seed);
        Log.Note("tries", Try<object>() + Try<string>() + Try<string>());
    }
}
