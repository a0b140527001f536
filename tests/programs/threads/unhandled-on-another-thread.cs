// An exception that leaves any thread ends the program, even while the main thread waits for ever.
// exit: 134
using System;
using System.Threading;

class Program
{
    static void Main()
    {
        Console.WriteLine("before");
        new Thread(() => throw new InvalidOperationException("from a worker")).Start();
        try { new ManualResetEvent(false).WaitOne(); }
        finally { Console.WriteLine("never"); }
    }
}
