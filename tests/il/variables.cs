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
