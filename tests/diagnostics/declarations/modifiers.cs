using System;

abstract class Members
{
    private virtual void Private() { }
    public static virtual void Static() { }
    public new override string ToString() => "";
    public sealed void Sealed() { }
    public abstract extern void Extern();
    public abstract virtual void Virtual();
    public abstract void WithBody() { }
    public void WithoutBody();
    public extern void ExternWithBody() { }
    public readonly void Readonly() { }
    public virtual int field;
    public abstract int Property { get { return 0; } }
    public static int this[int index] => 0;
    virtual Members() { }
    public static Members() { }
    public ~Members() { }
}

class Concrete
{
    public abstract void Method();
    public abstract int Property { get; }
    static Concrete(int value) { }
    Misnamed() { }
    ~Wrong() { }
}

sealed class Closed
{
    public virtual void Method() { }
    protected int Count;
}

static class Statics
{
    int field;
    void Method() { }
    Statics() { }
    ~Statics() { }
    protected static int Count;
    int this[int index] => 0;
    public static int operator +(Statics left, int right) => 0;
}

struct Value
{
    protected int Count;
    public virtual void Method() { }
    public abstract void Abstract();
    public static readonly void Frozen() { }
    ~Value() { }
}

interface IMembers
{
    int field;
    IMembers() { }
    int Property { get; set; } = 1;
    override void Method();
    private void Private();
    static void Static();
    static abstract void Required();
    event Action Changed = null;
    event Action Half { add { } }
}
