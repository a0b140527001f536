// A call matches two overloads equally well and two others match none.
class Plotter
{
    void Move(int x, double y) { }
    void Move(double x, int y) { }
    void Label(string text) { }

    public void Draw()
    {
        Move(1, 2.0);
        Move(1.0, 2);
        Move(1, 2); // error CS0121
        Label(42.ToString());
        Label(42); // error CS1503
    }

    public Plotter Copy() => new Plotter(this); // error CS1729
}
