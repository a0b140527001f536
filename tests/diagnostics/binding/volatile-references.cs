using System.Threading;

public unsafe class Counter
{
    volatile int count;

    public void Run(string text)
    {
        Interlocked.Increment(ref count);
        int.TryParse(text, out count); // warning CS0420
        Show(in count); // warning CS0420
        Show(count);
        fixed (int* address = &count) { } // warning CS0420
    }

    static void Show(in int value) { }
}
