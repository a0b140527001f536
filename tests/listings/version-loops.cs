// The arrays are tested for null once, and one copy of the loop has no null checks.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Subject(int state, int[] odd, int[] even)
    {
        while (state > 1)
            state = (state & 1) != 0 ? odd[state] : even[state];
    }

    static void Main() => Subject(0, null, null);
}
