struct Counter
{
    public int Count;
    public void Step() => Count++;
}

class Variables
{
    readonly Counter frozen;
    volatile int flag;

    void Receivers<T>(Counter[] counters, T[] items)
    {
        frozen.Step();
        counters[flag].Step();
        items[0].ToString();
    }

    static long Checked(ulong a, int b) => checked((long)a * -b);

    static short[] Data() => new short[] { 1, 2, 3, 4 };

    static unsafe char Pinned(string text)
    {
        fixed (char* first = text)
            return first[1];
    }
}

class Pinning
{
    // Each way out of the statement clears the pinned local.
    static unsafe void Scan(int[][] rows)
    {
        foreach (int[] row in rows)
            fixed (int* first = &row[0])
            {
                if (*first == 0)
                    continue;
                *first = 1;
            }
    }

    static System.ReadOnlySpan<byte> Text => "ab"u8;

    static int Second(int n) => (stackalloc[] { 1, n })[1];
}
