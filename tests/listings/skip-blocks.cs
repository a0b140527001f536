// Through two inlined returns, each result of the comparison goes straight to its branch.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static int Inner(int a, int b, int c, int d) => a != b ? a.CompareTo(b) : c.CompareTo(d);

    static int Outer(int a, int b, int c, int d) => a == 0 ? 1 : Inner(a, b, c, d);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int a, int b, int c, int d) => Outer(a, b, c, d) < 0 ? a : d;

    static void Main() => Subject(0, 0, 0, 0);
}
