using System;
using Shapes;

class Areas
{
    static void Main()
    {
        foreach (IShape shape in new IShape[] { new Circle(1), new Square(2) })
            Console.WriteLine($"{shape.GetType().Name}: {shape.Area:F2}");
    }
}
