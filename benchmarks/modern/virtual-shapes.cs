// Stresses dynamic dispatch: interfaces over mixed lists, a visitor, type patterns, decorators and events.
// large: 10000
using System;
using System.Collections.Generic;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 5;
var random = new Random(31);
List<IShape> shapes = [];
for (int i = 0; i < 1000; i++)
    shapes.Add(Make(2));
var meter = new Meter();
long alarms = 0;
meter.Measured += size => alarms += size > 50 ? 1 : 0;
meter.Measured += size => alarms += size < 2 ? 1 : 0;
double total = 0;
for (int round = 0; round < rounds; round++)
{
    total += AreaOf(shapes);
    foreach (var shape in shapes)
        total += shape.Accept(meter) + Corners(shape);
}
Console.WriteLine($"{total:F0} {alarms}");

IShape Make(int depth) => random.Next(depth > 0 ? 5 : 3) switch
{
    0 => new Circle(random.Next(1, 9)),
    1 => new Rectangle(random.Next(1, 9), random.Next(1, 9)),
    2 => new Triangle(random.Next(1, 9), random.Next(1, 9)),
    3 => new Scaled(Make(depth - 1), 1.5),
    _ => new Group([Make(depth - 1), Make(depth - 1)]),
};

static double AreaOf(IEnumerable<IShape> shapes)
{
    double area = 0;
    foreach (var shape in shapes)
        area += shape.Area;
    return area;
}

static int Corners(IShape shape) => shape switch
{
    Rectangle { Width: var width, Height: var height } when width == height => 5,
    IPolygon polygon => polygon.Corners,
    Scaled(var inner, _) => Corners(inner),
    _ => 0,
};

interface IShape
{
    double Area { get; }
    T Accept<T>(IVisitor<T> visitor);
}

interface IPolygon { int Corners { get; } }

interface IVisitor<out T>
{
    T Visit(Circle circle);
    T Visit(IPolygon polygon);
    T Visit(Scaled scaled);
    T Visit(Group group);
}

record Circle(double Radius) : IShape
{
    public double Area => Math.PI * Radius * Radius;
    public T Accept<T>(IVisitor<T> visitor) => visitor.Visit(this);
}

abstract record Polygon(int Corners) : IShape, IPolygon
{
    public abstract double Area { get; }
    public T Accept<T>(IVisitor<T> visitor) => visitor.Visit(this);
}

record Rectangle(double Width, double Height) : Polygon(4)
{
    public override double Area => Width * Height;
}

record Triangle(double Base, double Height) : Polygon(3)
{
    public override double Area => Base * Height / 2;
}

record Scaled(IShape Inner, double Factor) : IShape
{
    public double Area => Inner.Area * Factor * Factor;
    public T Accept<T>(IVisitor<T> visitor) => visitor.Visit(this);
}

record Group(IReadOnlyList<IShape> Parts) : IShape
{
    public double Area
    {
        get
        {
            double area = 0;
            foreach (var part in Parts)
                area += part.Area;
            return area;
        }
    }

    public T Accept<T>(IVisitor<T> visitor) => visitor.Visit(this);
}

class Meter : IVisitor<double>
{
    public event Action<double> Measured;

    public double Visit(Circle circle) => Report(2 * circle.Radius);
    public double Visit(IPolygon polygon) => Report(polygon.Corners);
    public double Visit(Scaled scaled) => scaled.Inner.Accept(this) * scaled.Factor;
    public double Visit(Group group) => group.Parts[0].Accept(this) + group.Parts[^1].Accept(this);

    double Report(double size)
    {
        Measured?.Invoke(size);
        return size;
    }
}
