// Which overload wins, and which type arguments are inferred.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

class Base
{
    public void Near(int n) => Console.WriteLine("base int");
    public virtual string Named(int first = 1, int second = 2) => $"base {first} {second}";
    public virtual Base Self() => this;
}

class Derived : Base
{
    public void Near(double d) => Console.WriteLine("derived double");
    public override string Named(int second = 10, int first = 20) => $"derived {second} {first}";
    public override Derived Self() => this;
    public int Only => 5;
}

static class Program
{
    static string P(int a) => "int";
    static string P(long a) => "long";
    static string P(uint a) => "uint";
    static string P(object a) => "object";
    static string P(int? a) => "int?";
    static string P<T>(List<T> a) => "list of " + typeof(T).Name;
    static string P(params string[] a) => "params " + (a?.Length ?? -1);
    static string Q<T>(T a, T b) => typeof(T).Name;
    static string R(int a, int b = 0) => "optional";
    static string R(params int[] a) => "params";
    static string S(ReadOnlySpan<int> a) => "read-only span";
    static string S(IEnumerable<int> a) => "enumerable";
    static string V(in int a) => "in";
    static string V(int a) => "value";
    static string F(Func<int> f) => "int result";
    static string F(Func<double> f) => "double result";
    static string F(Action f) => "no result";
    static string G(Func<string, int> f) => "string parameter";
    static string G(Func<int, int> f) => "int parameter";
    static string T(Func<Task> f) => "task";
    static string T<R>(Func<Task<R>> f) => "task of " + typeof(R).Name;
    static C Chain<A, B, C>(A a, Func<A, B> f, Func<B, C> g) => g(f(a));
    static string Contra<T>(Action<T> a, Action<T> b) => typeof(T).Name;
    static string Elements<T>(IEnumerable<T> a, IList<T> b) => typeof(T).Name;
    static int Trace(int n) { Console.Write(n + " "); return n; }
    static string Three(int a, int b = 7, params int[] c) => $"{a} {b} [{string.Join(",", c)}]";
    static void Twice(this ref int n) => n *= 2;
    static string Kind<T>(this IEnumerable<T> items) => "sequence";
    static string Kind<T>(this T[] items) => "array";

    static void Main()
    {
        Console.WriteLine(string.Join("; ", P((byte)1), P('c'), P(1u), P(1.0), P("s"), P(), P((short?)1), P(new List<char>())));
        Console.WriteLine(string.Join("; ", Q(1, 2L), Q("s", null), Q(new object(), "s"), Q((int?)1, 2), Q(default, 'c')));
        int n = 3;
        Console.WriteLine(string.Join("; ", R(1), R(), R(1, 2, 3), S(new int[0]), S(new List<int>()), V(n), V(in n)));
        Console.WriteLine(string.Join("; ", F(() => 1), F(() => 1f), F(() => { }), F(() => n++), F(Console.WriteLine)));
        Console.WriteLine(string.Join("; ", G(x => x.Length), G(x => x * 2), G(int.Parse)));
        Console.WriteLine(string.Join("; ", T(async () => await Task.Yield()), T(async () => await Task.FromResult('c'))));
        Console.WriteLine(Chain("1:30", s => TimeSpan.Parse(s), t => t.TotalMinutes));
        Console.WriteLine(Contra((Action<object>)null, (Action<string>)null) + " " + Elements(new string[0], new object[0]));

        var derived = new Derived();
        derived.Near(1);
        Console.WriteLine(derived.Named(first: 1) + "; " + ((Base)derived).Named(first: 5) + "; " + derived.Self().Only);
        Console.WriteLine(Three(c: Trace(1), a: Trace(2)) + Three(b: Trace(3), a: Trace(4)) + Three(a: 1, 2, 3, 4));
        n.Twice();
        Console.WriteLine(n + " " + new int[0].Kind() + " " + "s".Kind());
        Console.WriteLine(new[] { "a", "bb" }.Select(s => s.Select(c => new[] { 1, 2 }.Sum(i => i * 0.5 + s.Length)).Max()).Sum());
        Console.WriteLine(string.Concat(new[] { 1.5, -2.5 }.Select(Math.Abs).Select(Convert.ToString)));
    }
}
