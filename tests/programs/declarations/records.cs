// Records compare, print, copy and deconstruct by their members, through any depth of inheritance.
using System;

var point = new Point(1, 2);
var coloured = new Coloured(1, 2, "red") { Weight = 0.5 };
Console.WriteLine(point);
Console.WriteLine(coloured);
Console.WriteLine($"{point == new Point(1, 2)} {point != coloured} {point.Equals(null)} {(Point)coloured == coloured with { }}");
Console.WriteLine(point.GetHashCode() == new Point(1, 2).GetHashCode());

Point hidden = coloured;
Console.WriteLine(hidden with { X = 9 });
hidden.Deconstruct(out int x, out int y);
Console.WriteLine($"{x} {y}");

Console.WriteLine(new Empty());
Console.WriteLine(new Box<object>(null) == new Box<object>(null));
Console.WriteLine(new Box<int?>(null) + " " + new Box<Box<string>>(new("in")));
Shape shape = new Square(3);
Console.WriteLine($"{shape with { Name = "copy" }} {shape.Area}");

var counted = new Counted();
Console.WriteLine((counted with { } with { }).Copies + " " + Counted.Initialised);
Console.WriteLine(new Quiet(1) + " " + new Quieter(1, 2));

var size = new Size(2, 3);
size.Width++;
Console.WriteLine($"{size} {size with { Height = 0 }} {size == new Size(3, 3)} {size.Equals((object)size)} {default(Frozen)}");
var anonymous = new { A = 1, B = "b" };
Console.WriteLine(anonymous with { B = "c" });
Console.WriteLine(Copy(size));

static T Copy<T>(T value) where T : struct => value with { };

record Point(int X, int Y);
sealed record Coloured(int X, int Y, string Colour) : Point(X, Y) { public double Weight; }
record Empty;
record Box<T>(T Value);
abstract record Shape(string Name) { public abstract int Area { get; } }
record Square(int Side) : Shape("square") { public override int Area => Side * Side; }
record struct Size(int Width, int Height);
readonly record struct Frozen(string Text, char Mark = '!');

record Counted
{
    public static int Initialised;
    public int Copies { get; } = Initialised++;
    public Counted() { }
    protected Counted(Counted original) => Copies = original.Copies + 1;
}

record Quiet(int A) { public sealed override string ToString() => "quiet"; }
record Quieter(int A, int B) : Quiet(A);
