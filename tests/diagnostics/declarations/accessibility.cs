using System;
using System.Collections.Generic;

class Hidden { }
delegate void HiddenHandler();

public delegate Hidden Gives();
public delegate void Takes(Hidden value);

public class Api
{
    public Hidden Field;
    public Hidden Result() => null;
    protected void Parameter(List<Hidden[]> values) { }
    public Hidden Property { get; }
    public Hidden this[int index] => null;
    public int this[Hidden key] => 0;
    public event HiddenHandler Event;
    public static Hidden operator -(Api value) => null;
    public static int operator +(Api left, Hidden right) => 0;
    public Api(Hidden value) { }
    public void Constrained<T>() where T : Hidden { }
    internal Hidden Internal() => null;
    private protected Hidden PrivateProtected() => null;

    private class Private { }
    protected class Protected { }
    protected internal class Either { }
    internal Private FromInternal() => null;
    protected Private FromProtected() => null;
    internal Protected InternalFromProtected() => null;
    protected Protected SameLevel() => null;
    protected Either Narrower() => null;
    internal Either NarrowerToo() => null;
    private class Inner { public Private Fine() => null; }
}

public class Derived : Api
{
    Derived() : base(null) { }
    protected Protected Inherited() => null;
    public Protected Leaked() => null;
    Api.Private Denied() => null;
}
