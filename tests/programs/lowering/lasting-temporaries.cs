// Storage that the compiler makes up, and that has to outlast its statement or start out as zero.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

struct Partial
{
    public int A, B;
    public string Text { get; set; }
    public Partial(int a) { if (a > 0) A = a; }
    public Partial(long b) { A = B + 1; B = (int)b; Text = null; }
}

interface IFactory<T> where T : IFactory<T>
{
    static abstract T Make(int n);
    static abstract event Action Made;
    static virtual int Count { get => -1; set { } }
}

class Widget : IFactory<Widget>
{
    public static event Action Made;
    public static int Count { get; set; }
    public static Widget Make(int n) { Made?.Invoke(); return new Widget(); }
}

class Program
{
    static string log = "";

    [ModuleInitializer]
    internal static void Start() => log += "module ";

    static ref readonly int Same(in int value) => ref value;
    static ReadOnlySpan<int> Pass(params ReadOnlySpan<int> items) => items.ToArray();

    static void Use<T>() where T : IFactory<T>
    {
        T.Made += () => T.Count += 10;
        Func<int, T> make = T.Make;
        make(1);
        T.Count++;
        Console.WriteLine(T.Count);
    }

    static async Task<string> Spread(IEnumerable<int> source)
    {
        List<int> all = [1, .. source, await Task.FromResult(4), .. await Task.Run(() => new[] { 5, 6 })];
        var (first, (second, _)) = (await Task.Run(() => all[0]), (all[^1], await Task.Run(() => 0)));
        return string.Join(",", all) + " " + first + second;
    }

    static async Task<int> Main()
    {
        Synchronous();
        Console.WriteLine(await Spread(new HashSet<int> { 2, 3 }));
        return 0;
    }

    static void Synchronous()
    {
        int seed = log.Length;
        ref readonly int first = ref Same(seed + 1);
        ref readonly int second = ref Same(seed + 2);
        Span<int> one = [seed], two = [seed * 2];
        ReadOnlySpan<string> words = [log, "b"], others = ["c", log];
        Console.WriteLine($"{log}{first} {second} {one[0]} {two[0]} {words[1]} {others[0]} {Pass(1, seed)[1]}");

        for (int i = 1; i >= 0; i--)
        {
            var (x, y) = (new Partial(i), new Partial(7L));
            Console.WriteLine(x.A + " " + x.B + " " + y.A + " " + (x.Text == null));
        }
        Use<Widget>();
    }
}
