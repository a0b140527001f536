using System;

namespace Shapes;

public interface IShape
{
    double Area { get; }
}

public sealed class Circle : IShape
{
    readonly double radius;

    public Circle(double radius) => this.radius = radius;

    public double Area => Math.PI * radius * radius;
}

public sealed class Square : IShape
{
    readonly double side;

    public Square(double side) => this.side = side;

    public double Area => side * side;
}
