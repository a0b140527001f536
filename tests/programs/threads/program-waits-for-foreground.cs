// A program ends when its foreground threads have, whatever its background threads are doing.
// exit: 3
using System;
using System.Runtime.InteropServices;
using System.Threading;

class Program
{
    [DllImport("libc")] static extern int sleep(int seconds);

    static int Main()
    {
        Thread main = Thread.CurrentThread;
        new Thread(() => { while (true) { } }) { IsBackground = true }.Start();
        new Thread(() => Thread.Sleep(Timeout.Infinite)) { IsBackground = true }.Start();
        new Thread(() => sleep(1000)) { IsBackground = true }.Start();
        new Thread(() =>
        {
            Thread.Sleep(50);
            GC.Collect();
            new Thread(() => { Thread.Sleep(20); Console.WriteLine("last, and not in the background: " + Thread.CurrentThread.IsBackground); }).Start();
        }).Start();
        Console.WriteLine("main " + main.ManagedThreadId + " " + main.IsBackground);
        return 3;
    }
}
