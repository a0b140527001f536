using System;

class Tuples
{
    (int a, int a) twice; // error CS8127
    (int Item2, int b) misplaced; // error CS8125
    (int Rest, int b) reserved; // error CS8126
    (int, Span<int>) span; // error CS9244
    void Take((int a, int b) pair) { }
    void Take((int c, int d) pair) { } // error CS0111
    public virtual (int a, int b) Give() => default;
}

class Derived : Tuples
{
    public override (int c, int d) Give() => default; // error CS8139
}
