// The first iteration makes the checks and loads that do not change.
using System;
using System.Runtime.CompilerServices;

class Program
{
    int[] links = new int[1];

    [MethodImpl(MethodImplOptions.NoInlining)]
    int Subject(int start, int steps)
    {
        while (steps-- != 0)
            start = links[start];
        return start;
    }

    static void Main() => new Program().Subject(0, 1);
}
