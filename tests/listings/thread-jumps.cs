// Each way out of the inlined method goes straight to what its result decides.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static bool IsDigit(int c)
    {
        if (c < '0')
            return false;
        return c <= '9';
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int c) => IsDigit(c) ? c - '0' : -1;

    static void Main() => Subject(0);
}
