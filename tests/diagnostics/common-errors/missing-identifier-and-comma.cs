// A member name after a dot and a comma between arguments are missing.
using System;

class Measure
{
    public int Length(string text)
    {
        return text.; // error CS1001
    }

    public int Larger(int a, int b)
    {
        int smaller = Math.Min(a, b);
        return Math.Max(smaller 10); // error CS1003
    }
}
