using System;
using System.Collections.Generic;

class Base
{
    protected int guarded;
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
    int copy = Instance;
    Point Corner { get; set; }
    List<Point> points = new List<Point>();

    Derived(int value) { }
    Derived(long value) : this(Instance) { }

    void Use(Base other, in Point point)
    {
        other.guarded = 1;
        other.Shared = 1;
        Base.Instance = 1;
        other.Absent();
        Base.Absent();
        other.Changed();
        other.ReadOnly = 1;
        _ = other.WriteOnly;
        other.Limited = 1;
        other.Init = 1;
        Constant = 2;
        Count = 1;
        origin.X = 1;
        origin.Y = 1;
        Corner.X = 1;
        points[0].X = 1;
        point.X = 1;
        this = null;
        Method = null;
        Instance();
        other.Instance<int>.ToString();
        Method<int>();
        System.Absent.Use();
        _ = System;
        _ = Base;
        base.Finalize();
        other.get_ReadOnly();
        foreach (Point each in points) each.X = 1;
    }

    static void Static()
    {
        Instance = 1;
        _ = this;
        base.Method();
        Method();
    }

    class Inner { int Read() => Instance; }
}
