// profiled: a short branch that went both ways becomes a selection.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int value)
    {
        if (value % 2 == 0)
            value += 7;
        return value;
    }

    static void Main()
    {
        for (int i = 0; i < 5000; i++)
            Subject(i);
    }
}
