// A loop on vectors, with no checks, runs as many iterations as it safely can before the original.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Subject(double[] target, double[] source, double factor)
    {
        for (int i = 0; i < target.Length; i++)
            target[i] += factor * source[i];
    }

    static void Main() => Subject(new double[1], new double[1], 2);
}
