// The attribute is put where it has no meaning or contradicts the containing type.
using System;

[assembly: CLSCompliant(true)]
[module: CLSCompliant(false)] // warning CS3017

[CLSCompliant(false)]
public class Native
{
    public uint Handle;

    [CLSCompliant(true)]
    public void Close() { } // warning CS3018
}

public class Wrapper
{
    [CLSCompliant(true)]
    internal void Reset() { } // warning CS3019

    public void Write([CLSCompliant(false)] int value) { } // warning CS3022

    [return: CLSCompliant(false)] // warning CS3023
    public int Read() => 0;
}
