// No loop is left, and each index is a constant.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int[] items)
    {
        int sum = 0;
        for (int i = 0; i < 3; i++)
            sum += items[i] << i;
        return sum;
    }

    static void Main() => Subject(new int[3]);
}
