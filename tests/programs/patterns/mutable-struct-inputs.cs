// A struct in a local is matched where it is, unless a guard could assign the local.
using System;

var counter = new Counter();
if (counter is [var first, .., var last] whole)
    Console.WriteLine($"{first} {last} {counter.Reads} {whole.Reads}");

counter = new();
Console.WriteLine(counter switch { { Length: 2 } => counter.Reads, _ => -1 });

counter = new();
switch (counter)
{
    case [_, _] when args.Length == 0:
        Console.WriteLine(counter.Reads);
        break;
}

counter = new();
ref Counter alias = ref counter;
Console.WriteLine($"{alias is [2, 3]} {counter.Reads}");
Console.WriteLine($"{Sign([1])} {Sign([-1])} {Sign([-1, 1])}");

static int Sign(int[] items)
{
    switch (items)
    {
        case null or []: return 0;
        case [> 0]: return 1;
        case [.., <= 0]: return -1;
        case [_, _, ..]: return 2;
    }
}

struct Counter
{
    public int Reads;
    public int Length { get { Reads++; return 2; } }
    public int this[int index] => ++Reads;
}
