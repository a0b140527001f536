// A lambda in a field initialiser runs before the base constructor, and may need `this` for a primary parameter.
using System;
using System.Linq;

class Scaled(int kept, int passing)
{
    readonly int[] items = Enumerable.Range(0, 3).Select(i => i * kept + passing).ToArray();
    public override string ToString() => kept + ": " + string.Join(",", items);
}

class Program
{
    static void Main() => Console.WriteLine(new Scaled(10, 1));
}
