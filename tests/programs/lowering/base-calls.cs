// `base` in code that moves into a closure or a state machine.
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

var derived = new Derived<char>();
Console.WriteLine(await derived.Load(1));
Console.WriteLine(string.Join(" ", derived.Repeat("x")));
Console.WriteLine(derived.Capture(3)());
Console.WriteLine(await new Plain().Describe());

class Base<TKey>
{
    int cell;

    public virtual int Count { get; set; }
    public virtual ref int Cell(in int start, out TKey key) { (cell, key) = (start, default); return ref cell; }
    public virtual Task<int> Load(int value) => Task.FromResult(value + 1);
    public virtual IEnumerable<T> Repeat<T>(T value) => [value, value];
}

class Derived<TKey> : Base<TKey>
{
    public override int Count { get => -1; set { } }

    public override async Task<int> Load(int value)
    {
        await Task.Yield();
        base.Count += await base.Load(value);
        return base.Count * 10;
    }

    public override IEnumerable<T> Repeat<T>(T value)
    {
        Func<T, IEnumerable<T>> repeat = base.Repeat;
        foreach (var each in base.Repeat(value))
            foreach (var again in repeat(each))
                yield return again;
    }

    public Func<int> Capture(int start) => () => ++base.Cell(start, out _);
}

struct Plain
{
    public override string ToString() => "overridden";

    public async Task<string> Describe() { await Task.Yield(); return base.ToString(); }
}
