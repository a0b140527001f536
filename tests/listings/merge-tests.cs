// profiled
// Both bounds are tested with one comparison, and then there is no branch at all.
using System.Runtime.CompilerServices;

static class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Subject(int value, int count)
    {
        if (value >= 30 && value < 80)
            count++;
        return count;
    }

    static void Main()
    {
        for (int i = 0; i < 5000; i++)
            Subject(i % 100, 0);
    }
}
