// Implicitly typed locals have nothing to infer a type from.
using System;

class Inference
{
    public void Run()
    {
        var count = 0;
        var missing; // error CS0818
        var text = (string)null;
        var nothing = null; // error CS0815
        var numbers = new[] { 1, 2.5 };
        var mixed = new[] { 1, "two" }; // error CS0826
        Console.WriteLine(count + text + numbers.Length);
    }
}
