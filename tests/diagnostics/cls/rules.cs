// The rules that a compliant assembly's visible declarations must keep.
using System;
using System.Collections.Generic;

[assembly: CLSCompliant(true)]

[CLSCompliant(false)] public class Raw { }
[CLSCompliant(false)] public interface IRaw { }
public class Derived : Raw, IRaw { } // warning CS3009
public interface IDerived : IRaw { } // warning CS3027
public enum Wide : uint { One, _Two } // warning CS3009, warning CS3008
public delegate uint Callback(sbyte value); // warning CS3002, warning CS3001
public class Name { }
public class NAME { } // warning CS3005

public interface IMembers
{
    [CLSCompliant(false)] uint Count { get; } // warning CS3010
}

public abstract class Members
{
    public int size;
    public int Size => 0; // warning CS3005
    public List<uint> Items() => null; // warning CS3002
    public int this[ulong index] => 0; // warning CS3001
    public event Action<uint> Changed { add { } remove { } } // warning CS3003
    [CLSCompliant(false)] public abstract void Run(); // warning CS3011
    public void Take(int[] values) { }
    public void Take(ref int[] values) { } // warning CS3006
    protected class Inner { public nuint Handle; } // warning CS3003
    private protected uint hidden = 1;
}

public class More : Members
{
    public int SIZE; // warning CS3005
    [CLSCompliant(false)] public override void Run() { }
}
