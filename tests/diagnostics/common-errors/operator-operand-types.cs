// Operators are applied to operands that do not support them.
class Pricing
{
    public decimal Tax(decimal price) => price * 0.2m;

    public decimal Discount(decimal price) => price * 0.9; // error CS0019

    public bool Empty(int count) => !count; // error CS0023

    public char Initial(string name) => name[0];

    public int Digit(int number) => number[0]; // error CS0021
}
