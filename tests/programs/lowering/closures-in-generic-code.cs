// Closures, local functions and iterators that carry the type parameters of the methods around them.
using System;
using System.Collections.Generic;

interface IShow { string Show(); }

struct Tag : IShow
{
    public int Uses;
    public string Show() => "tag" + Uses++;
}

class Base
{
    protected readonly Func<int> Seed;
    protected Base(Func<int> seed) { Seed = seed; }
    public virtual string Name() => "base";
}

class Outer<T> : Base
{
    readonly T item;
    readonly Func<string> late;
    readonly Func<int, int> twice = n => n * 2;

    public Outer(T item, int start) : base(() => start++)
    {
        this.item = item;
        late = () => this.item + ":" + start;
    }

    public override string Name() => "outer";

    public string Describe<U>(U other) where U : struct, IShow
    {
        Func<string> onlyThis = () => base.Name() + "/" + Name();
        Func<T, Func<U, string>> curried = t => u => t + " " + u.Show() + " " + other.Show() + " " + item;
        string Wrap<V>(V value, int depth)
        {
            Func<string> names = () => typeof(T).Name + typeof(U).Name + typeof(V).Name + depth;
            return depth == 0 ? names() : Wrap(new[] { value }, depth - 1) + other.Show();
        }
        Seed();
        return onlyThis() + " " + curried(item)(other) + " " + Wrap('c', 2) + " " + late() + " " + twice(Seed());
    }

    public IEnumerable<Func<KeyValuePair<T, U>>> Pairs<U>(params U[] values)
    {
        IEnumerable<V> Repeat<V>(V value)
        {
            for (int i = 0; i < values.Length; i++)
                yield return value;
        }
        foreach (U value in values)
            foreach (T key in Repeat(item))
                yield return () => new KeyValuePair<T, U>(key, value);
    }

    public static Func<string> Cached<U>() => () => typeof(T).Name + typeof(U).Name;
}

class Program
{
    static void Main()
    {
        var outer = new Outer<string>("s", 10);
        Console.WriteLine(outer.Describe(new Tag()));
        foreach (var pair in new List<Func<KeyValuePair<string, double>>>(outer.Pairs(1.5, 2.5)))
            Console.WriteLine(pair().Key + " " + pair().Value);
        Console.WriteLine(Outer<int>.Cached<byte>()() + " " + Outer<int>.Cached<char>()() + " " + Outer<long>.Cached<char>()());
        Console.WriteLine(ReferenceEquals(Outer<int>.Cached<byte>(), Outer<int>.Cached<byte>()));
    }
}
