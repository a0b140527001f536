// Overloads differ only in ref, in array rank or in the element type of a jagged array.
using System;

[assembly: CLSCompliant(true)]

public class Grid
{
    public void Scale(int factor) { }
    public void Scale(ref int factor) { } // warning CS3006

    public void Fill(int[] cells) { }
    public void Fill(int[,] cells) { } // warning CS3006

    public void Load(int[][] rows) { }
    public void Load(long[][] rows) { } // warning CS3007

    public void Shift(int offset) { }
    internal void Shift(ref int offset) { }

    public void Copy(int[] cells) { }
    public void Copy(long[] cells) { }
}
