// A getter or a Deconstruct that several patterns of one switch need runs once, and only if one of them gets that far.
using System;

class Probe(int size, Probe next)
{
    public int Size { get { Console.Write("size" + size + " "); return size; } }
    public Probe Next { get { Console.Write("next" + size + " "); return next; } }
    public void Deconstruct(out int first, out bool second) { Console.Write("parts "); (first, second) = (size, next != null); }
}

class Program
{
    static string Classify(object value) => value switch
    {
        string => "text",
        Probe { Size: 0 } => "empty",
        Probe { Size: 1, Next.Size: 1 } => "ones",
        Probe { Next: { Size: > 1 and var n } } when n != 9 => "big" + n,
        Probe(2, false) => "two",
        Probe(var size, true) => "linked" + size,
        _ => "other",
    };

    static void Main()
    {
        object[] values = ["", new Probe(0, null), new Probe(1, new(1, null)), new Probe(1, new(5, null)), new Probe(2, null), new Probe(3, new(9, null)), null];
        foreach (object value in values)
            Console.WriteLine(Classify(value));
        for (int i = 0; i < 2; i++)
            switch (new Probe(i, null), i)
            {
                case ({ Size: 1 }, 0): Console.WriteLine("never"); break;
                case ({ Size: 0 or 1 } and not { Size: 0 }, _): Console.WriteLine("one"); break;
                default: Console.WriteLine("default"); break;
            }
    }
}
