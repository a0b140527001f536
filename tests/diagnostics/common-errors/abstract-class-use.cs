// An abstract member is called through base, and an abstract and a static class are instantiated.
abstract class Shape
{
    public abstract double Area();
    public virtual string Name() => "shape";
}

static class Shapes { }

class Square : Shape
{
    public override string Name() => base.Name();

    public override double Area() => base.Area(); // error CS0205

    public static Shape Unit() => new Square();

    public static Shape Any() => new Shape(); // error CS0144

    public static object All() => new Shapes(); // error CS0712
}
