using System;

abstract class Base
{
    public virtual void Virtual() { }
    public void Plain() { }
    public virtual int Number() => 0;
    public virtual object Covariant() => null;
    protected virtual void Guarded() { }
    public virtual int ReadOnly => 0;
    public virtual int WriteOnly { set { } }
    public virtual int Typed { get; set; }
    public virtual int Narrow { get; protected set; }
    public virtual event Action Changed;
    public virtual ref int Reference() => throw null;
    public virtual void Generic<T>(T value) where T : IDisposable { }
    public int Field;
    public void Method() { }
    public class Nested { }
    public abstract void Abstract();
    public abstract int Size { get; set; }
    public sealed override string ToString() => "";
}

abstract class Overrides : Base
{
    public override void Absent() { } // error CS0115
    public override void Virtual(int extra) { } // error CS0115
    public override void Plain() { } // error CS0506
    public override long Number() => 0; // error CS0508
    public override string Covariant() => null;
    public override void Guarded() { } // error CS0507
    public override int ReadOnly { get => 0; set { } } // error CS0546
    public override int WriteOnly => 0; // error CS0545
    public override long Typed { get; set; } // error CS1715
    public override int Narrow { get; set; } // error CS0507
    public override event EventHandler Changed; // error CS1715
    public override int Reference() => 0; // error CS8148
    public override void Generic<T>(T value) where T : IDisposable { } // error CS0460
    public override int Field() => 0; // error CS0505
    public override int Method => 0; // error CS0544
    public override string ToString() => ""; // error CS0239
    protected override void Finalize() { } // error CS0249, warning CS0465
}

abstract class Hides : Base
{
    public void Virtual() { } // warning CS0114
    public void Plain() { } // warning CS0108
    public void Plain(int overload) { }
    public int Field; // warning CS0108
    public int Method; // warning CS0108
    public class Nested { } // warning CS0108
    public new int Number() => 0;
    public new void Nothing() { } // warning CS0109
    public new void Abstract() { } // error CS0533
    public int ReadOnly => 1; // warning CS0114
}

class Incomplete : Base // error CS0534
{
    public override int Size { get => 0; }
}

class OnlyEquals // warning CS0659
{
    public override bool Equals(object other) => false;
}
