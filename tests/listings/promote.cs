// A struct whose address goes only to inlined methods is held as its fields.
using System;
using System.Runtime.CompilerServices;

struct Vector
{
    public double X, Y;

    public Vector(double x, double y) { X = x; Y = y; }
    public static Vector operator +(Vector a, Vector b) => new Vector(a.X + b.X, a.Y + b.Y);
    public double Dot(Vector other) => X * other.X + Y * other.Y;
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static double Subject(Vector a, Vector b) => (a + b).Dot(a);

    static void Main() => Subject(default(Vector), default(Vector));
}
