// The loop is rotated, and its test implies its bounds check.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int[] values, int wanted)
    {
        for (int i = 0; i < values.Length; i++)
        {
            if (values[i] == wanted)
                return i;
        }
        return -1;
    }

    static void Main() => Subject(new int[1], 0);
}
