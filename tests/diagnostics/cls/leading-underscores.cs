// Visible identifiers begin with an underscore.
using System;

[assembly: CLSCompliant(true)]

public class Buffer
{
    private int _length;
    protected int _capacity; // warning CS3008
    public int Max_Size;

    public int _Grow(int _amount) => _length += _amount; // warning CS3008

    internal void _Shrink() { }

    [CLSCompliant(false)]
    public void _Trim() { }
}

public class _Scratch { } // warning CS3008

internal class _Private { }
