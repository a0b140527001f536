// Declarations whose metadata differs from what is written: anonymous delegates, renamed indexers, narrowed overrides,
// operators that work in place, and attributes that supply defaults.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

var add = (ref int total, int step = 2, params int[] more) => total += step + more.Length;
int sum = 1;
add(ref sum);
add(ref sum, 1, 2, 3);
Console.WriteLine(sum + " " + Identity("text"));

Grid grid = new Doubled();
Console.WriteLine($"{grid[3]} {new Doubled().Copy().Name} {new Doubled().Self.Name}");

var counter = new Counter();
counter += 3;
counter++;
counter *= 2;
Console.WriteLine($"{counter.Value} {Counter.Default()} {(long)Wide.Product} {nameof(Dictionary<,>.Keys)}");
Console.WriteLine(typeof(Counter).GetCustomAttribute<TagsAttribute>().Tags.Length);

static T Identity<T>(T value)
{
    var pass = (in T given, ref List<T> seen) => given;
    List<T> list = null;
    return pass(value, ref list);
}

enum Narrow { Two = 2 }
enum Wide : long { Three = 3, Product = Narrow.Two * Three }

class TagsAttribute(params string[] tags) : Attribute { public string[] Tags = tags; }

class Grid
{
    [IndexerName("Cell")] public virtual int this[int index] => index;
    public virtual Grid Copy() => this;
    public virtual Grid Self => this;
}

class Doubled : Grid
{
    public string Name = "doubled";
    public override int this[int index] => base[index] * 2;
    public override Doubled Copy() => this;
    public override Doubled Self => this;
}

[Tags]
class Counter
{
    public int Value;
    public static int Default([Optional, DefaultParameterValue(7)] int value) => value;
    public void operator +=(int amount) => Value += amount;
    public void operator ++() => Value++;
    public void operator *=(int factor) => Value *= factor;
}
