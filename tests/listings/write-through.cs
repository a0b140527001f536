// A variable that a handler reads keeps its stores, and the landing pad loads it.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int[] values)
    {
        int progress = 1;
        try
        {
            progress = values[0];
            return progress + values[1];
        }
        catch (IndexOutOfRangeException)
        {
            return progress;
        }
    }

    static void Main() => Subject(new int[2]);
}
