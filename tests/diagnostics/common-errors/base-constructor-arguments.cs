// A derived constructor omits the base call that is required and another calls itself.
class Shape
{
    public Shape(string name) { }
}

class Circle : Shape
{
    public Circle() : base("circle") { }

    public Circle(double radius) { } // error CS7036

    public Circle(int size) : this(size) { } // error CS0516
}
