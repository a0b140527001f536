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
    public override void Absent() { }
    public override void Virtual(int extra) { }
    public override void Plain() { }
    public override long Number() => 0;
    public override string Covariant() => null;
    public override void Guarded() { }
    public override int ReadOnly { get => 0; set { } }
    public override int WriteOnly => 0;
    public override long Typed { get; set; }
    public override int Narrow { get; set; }
    public override event EventHandler Changed;
    public override int Reference() => 0;
    public override void Generic<T>(T value) where T : IDisposable { }
    public override int Field() => 0;
    public override int Method => 0;
    public override string ToString() => "";
    protected override void Finalize() { }
}

abstract class Hides : Base
{
    public void Virtual() { }
    public void Plain() { }
    public void Plain(int overload) { }
    public int Field;
    public int Method;
    public class Nested { }
    public new int Number() => 0;
    public new void Nothing() { }
    public new void Abstract() { }
    public int ReadOnly => 1;
}

class Incomplete : Base
{
    public override int Size { get => 0; }
}

class OnlyEquals
{
    public override bool Equals(object other) => false;
}
