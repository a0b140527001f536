// The module, types and members carry the attribute although the assembly does not.
using System;

[module: CLSCompliant(true)] // warning CS3012

[CLSCompliant(true)]
public class Portable { } // warning CS3014

[CLSCompliant(false)]
public class Native { } // warning CS3021

public class Plain
{
    public uint Count;

    [CLSCompliant(true)]
    public void Run() { } // warning CS3014
}
