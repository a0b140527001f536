// Lambdas capture a ref parameter, capture from a static lambda and are converted to int.
using System;

class Captures
{
    public void Run(ref int counter, int step)
    {
        Func<int> copy = () => step;
        Func<int> shared = () => counter; // error CS1628
        Func<int, int> pure = static n => n * 2;
        Func<int, int> scaled = static n => n * step; // error CS8820
        int value = () => 1; // error CS1660
    }
}
