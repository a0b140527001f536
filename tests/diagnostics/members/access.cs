using System;
using System.Collections.Generic;

class Base
{
    protected int guarded = 0;
    public static int Shared;
    public const int Constant = 1;
    public int Instance;
    public class Nested { }
    public event Action Changed;
    public int ReadOnly => 0;
    public int WriteOnly { set { } }
    public int Limited { get; private set; }
    public int Init { get; init; }
    public virtual void Method() { Changed(); }
    ~Base() { }
}

struct Point { public int X; public int Y { get; set; } }

class Derived : Base
{
    readonly Point origin;
    static readonly int Count;
    int copy = Instance; // error CS0236
    Point Corner { get; set; }
    List<Point> points = new List<Point>();

    Derived(int value) { }
    Derived(long value) : this(Instance) { } // error CS0120

    void Use(Base other, in Point point)
    {
        other.guarded = 1; // error CS1540
        other.Shared = 1; // error CS0176
        Base.Instance = 1; // error CS0120
        other.Absent(); // error CS1061
        Base.Absent(); // error CS0117
        other.Changed(); // error CS0070
        other.ReadOnly = 1; // error CS0200
        _ = other.WriteOnly; // error CS0154
        other.Limited = 1; // error CS0272
        other.Init = 1; // error CS8852
        Constant = 2; // error CS0131
        Count = 1; // error CS0198
        origin.X = 1; // error CS1648
        origin.Y = 1; // error CS1648
        Corner.X = 1; // error CS1612
        points[0].X = 1; // error CS1612
        point.X = 1; // error CS8332
        this = null; // error CS1604
        Method = null; // error CS1656
        Instance(); // error CS1955
        other.Instance<int>.ToString(); // error CS0307
        Method<int>(); // error CS0308
        System.Absent.Use(); // error CS0234
        _ = System; // error CS0118
        _ = Base; // error CS0119
        base.Finalize(); // error CS0250
        other.get_ReadOnly(); // error CS0571
        foreach (Point each in points) each.X = 1; // error CS1654
    }

    static void Static()
    {
        Instance = 1; // error CS0120
        _ = this; // error CS0026
        base.Method(); // error CS1511
        Method(); // error CS0120
    }

    class Inner { int Read() => Instance; } // error CS0120
}
