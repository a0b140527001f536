// Two statements lack their closing semicolon.
using System;

class Greeter
{
    public void Greet(string name)
    {
        string text = "Hello, " + name;
        Console.WriteLine(text) // error CS1002
        Console.WriteLine(text.Length);
    }

    public int Twice(int value)
    {
        return value * 2 // error CS1002
    }
}
