// Managed code can run on a thread that C started, and collect there.
using System;
using System.Runtime.InteropServices;
using System.Threading;

unsafe class Program
{
    [DllImport("libc")] static extern int pthread_create(out IntPtr thread, IntPtr attributes, delegate* unmanaged<int*, long> start, int* argument);
    [DllImport("libc")] static extern int pthread_join(IntPtr thread, out long result);

    [UnmanagedCallersOnly]
    static long Run(int* argument)
    {
        string text = new string('x', *argument);
        GC.Collect();
        Console.WriteLine(text + " " + Thread.CurrentThread.IsBackground);
        return text.Length * 2;
    }

    [UnmanagedCallersOnly]
    static double Weigh(int a, int b, int c, int d, int e, int f, int g, double x, long h) => a + b + c + d + e + f + g * x + h;

    static void Main()
    {
        int length = 5;
        pthread_create(out IntPtr thread, IntPtr.Zero, &Run, &length);
        pthread_join(thread, out long result);
        delegate* unmanaged<int, int, int, int, int, int, int, double, long, double> weigh = &Weigh;
        Console.WriteLine(result + " " + weigh(1, 2, 3, 4, 5, 6, 7, 0.5, 1000));
    }
}
