// profiled: the receiver that was seen is tested for, and its method inlined.
using System;
using System.Runtime.CompilerServices;

abstract class Shape
{
    public abstract int Corners { get; }
}

class Square : Shape
{
    public override int Corners => 4;
}

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(Shape shape) => shape.Corners;

    static void Main()
    {
        for (int i = 0; i < 5000; i++)
            Subject(new Square());
    }
}
