using System;
using System.Collections.Generic;

class Hidden { }
delegate void HiddenHandler();

public delegate Hidden Gives(); // error CS0058
public delegate void Takes(Hidden value); // error CS0059

public class Api
{
    public Hidden Field; // error CS0052
    public Hidden Result() => null; // error CS0050
    protected void Parameter(List<Hidden[]> values) { } // error CS0051
    public Hidden Property { get; } // error CS0053
    public Hidden this[int index] => null; // error CS0054
    public int this[Hidden key] => 0; // error CS0055
    public event HiddenHandler Event; // error CS7025
    public static Hidden operator -(Api value) => null; // error CS0056
    public static int operator +(Api left, Hidden right) => 0; // error CS0057
    public Api(Hidden value) { } // error CS0051
    public void Constrained<T>() where T : Hidden { } // error CS0703
    internal Hidden Internal() => null;
    private protected Hidden PrivateProtected() => null;

    private class Private { }
    protected class Protected { }
    protected internal class Either { }
    internal Private FromInternal() => null; // error CS0050
    protected Private FromProtected() => null; // error CS0050
    internal Protected InternalFromProtected() => null; // error CS0050
    protected Protected SameLevel() => null;
    protected Either Narrower() => null;
    internal Either NarrowerToo() => null;
    private class Inner { public Private Fine() => null; }
}

public class Derived : Api
{
    Derived() : base(null) { }
    protected Protected Inherited() => null;
    public Protected Leaked() => null; // error CS0050
    Api.Private Denied() => null; // error CS0122
}
