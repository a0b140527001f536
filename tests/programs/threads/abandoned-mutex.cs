using System;
using System.Threading;

var mutex = new Mutex();
var isHeld = new ManualResetEventSlim();
new Thread(() =>
{
    mutex.WaitOne();
    mutex.WaitOne();
    isHeld.Set();
    Thread.Sleep(20);
}).Start();
isHeld.Wait();
try
{
    mutex.WaitOne();
}
catch (AbandonedMutexException)
{
    mutex.ReleaseMutex();
    Console.WriteLine($"abandoned, and free again: {mutex.WaitOne(0)}");
}

var source = new CancellationTokenSource();
WaitHandle handle = source.Token.WaitHandle;
source.Token.Register(() => Console.WriteLine($"set before callbacks run: {handle.WaitOne(0)}"));
Console.WriteLine($"{handle == source.Token.WaitHandle} {handle.WaitOne(0)}");
source.Cancel();
