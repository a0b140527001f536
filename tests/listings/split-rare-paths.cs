// profiled
// The usual path loads the array and its length once. Only the path that grows it loads them again.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static int[] items = new int[1];

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Grow() => Array.Resize(ref items, 2 * items.Length);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Subject(int count)
    {
        if (count == items.Length)
            Grow();
        items[count] = 1;
    }

    static void Main()
    {
        for (int i = 0; i < 5000; i++)
            Subject(i);
    }
}
