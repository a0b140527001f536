// Constant expressions overflow or divide by zero.
class Limits
{
    public int Wrapped() => unchecked(int.MaxValue + 1);

    public int TooLarge() => int.MaxValue + 1; // error CS0220

    public double Infinite() => 1.0 / 0;

    public int Undefined() => 1 / 0; // error CS0020

    public byte Narrow() => (byte)300; // error CS0221
}
