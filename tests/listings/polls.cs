// The only call is on the way to a `throw`, so that is where the stack is tested.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int value) => value >= 0 ? value : throw new InvalidOperationException();

    static void Main() => Subject(0);
}
