// A constructor skips the primary one, a tuple is split in too many parts and an element name is unknown.
class Box(int width)
{
    public Box() : this(1) { }

    public Box(string label) { } // error CS8862

    public (int Low, int High) Bounds() => (0, width);

    public int Top() => Bounds().High + Bounds().Item2;

    public int Bottom() => Bounds().Min; // error CS1061

    public void Split(int a, int b, int c)
    {
        (a, b) = Bounds();
        (a, b, c) = Bounds(); // error CS8132
    }
}
