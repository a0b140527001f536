// profiled
// A method with a loop is not inlined here, but the test that usually ends it is.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    static int Digits(int value)
    {
        if (value < 10)
            return 1;
        int digits = 0;
        for (; value > 0; value /= 10)
            digits++;
        return digits;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int value) => Digits(value);

    static void Main()
    {
        for (int i = 0; i < 5000; i++)
            Subject(i % 12);
    }
}
