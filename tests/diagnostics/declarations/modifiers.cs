using System;

abstract class Members
{
    private virtual void Private() { } // error CS0621
    public static virtual void Static() { } // error CS0112
    public new override string ToString() => ""; // error CS0113
    public sealed void Sealed() { } // error CS0238
    public abstract extern void Extern(); // error CS0180
    public abstract virtual void Virtual(); // error CS0503
    public abstract void WithBody() { } // error CS0500
    public void WithoutBody(); // error CS0501
    public extern void ExternWithBody() { } // error CS0179
    public readonly void Readonly() { } // error CS0106
    public virtual int field; // error CS0106
    public abstract int vague; // error CS0681
    public abstract int Property { get { return 0; } } // error CS0500
    public static int this[int index] => 0; // error CS0106
    virtual Members() { } // error CS0106
    public static Members() { } // error CS0515
    public ~Members() { } // error CS0106
}

class Concrete
{
    public abstract void Method(); // error CS0513
    public abstract int Property { get; } // error CS0513
    static Concrete(int value) { } // error CS0132
    Misnamed() { } // error CS1520
    ~Wrong() { } // error CS0574
}

sealed class Closed
{
    public virtual void Method() { } // error CS0549
    protected int Count; // warning CS0628
}

static class Statics
{
    int field; // error CS0708
    void Method() { } // error CS0708
    Statics() { } // error CS0710
    ~Statics() { } // error CS0711
    protected static int Count; // error CS1057
    int this[int index] => 0; // error CS0720
    public static int operator +(Statics left, int right) => 0; // error CS0715, error CS0721
}

struct Value
{
    protected int Count; // error CS0666
    public virtual void Method() { } // error CS0106
    public abstract void Abstract(); // error CS0106
    public static readonly void Frozen() { } // error CS8657
    ~Value() { } // error CS0575
}

interface IMembers
{
    int field; // error CS0525
    IMembers() { } // error CS0526
    int Property { get; set; } = 1; // error CS8053
    override void Method(); // error CS0106
    private void Private(); // error CS0501
    static void Static(); // error CS0501
    static abstract void Required();
    event Action Changed = null; // error CS0068
    event Action Half { add { } } // error CS0065
}
