// A method with a `catch` is inlined, and the product that its caller holds reaches the handler through a slot.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static int Quotient(int a, int b)
    {
        try { return (int)((uint)a / (uint)b); }
        catch (DivideByZeroException) { return 0; }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int a, int b) => a * b + Quotient(a, b);

    static void Main() => Subject(0, 0);
}
