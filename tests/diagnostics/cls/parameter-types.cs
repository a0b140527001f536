// Visible methods and constructors take unsigned parameters.
using System;

[assembly: CLSCompliant(true)]

public class Counter
{
    public Counter(int start) { }
    public Counter(uint start) { } // warning CS3001

    public void Add(byte amount) { }
    public void Add(sbyte amount) { } // warning CS3001
    protected void Skip(ulong amount) { } // warning CS3001
    internal void Set(uint amount) { }
    private void Reset(ushort amount) { }

    [CLSCompliant(false)]
    public void Multiply(uint factor) { }
}
