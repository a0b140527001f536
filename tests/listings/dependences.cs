// A loop that walks down one array runs on vectors, unless its two places prove to be close.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Subject(int[] best, int weight, int value)
    {
        for (int room = best.Length - 1; room >= weight; room--)
            best[room] = Math.Max(best[room], best[room - weight] + value);
    }

    static void Main() => Subject(new int[1], 0, 0);
}
