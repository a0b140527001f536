using System;

unsafe struct Buffered
{
    public fixed int Items[2];

    static Buffered Make() => default;

    static void OfValue() => Make().Items[1] = 44; // error CS1708

    static int OfVariable(Buffered[] all, in Buffered one) => all[0].Items[1] + one.Items[0];

    static Func<int> Captured(int value)
    {
        int* address = &value; // error CS1686
        return () => value;
    }
}
