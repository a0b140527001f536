// A thread inherits neither the locks nor the allocations of another.
using System;
using System.Threading;

static void OnNewThread(ThreadStart action)
{
    var thread = new Thread(action);
    thread.Start();
    thread.Join();
}

object gate = new();
OnNewThread(() => Monitor.Enter(gate));
for (int i = 0; i < 3; i++)
    OnNewThread(() => Console.WriteLine(Monitor.IsEntered(gate)));

long own = GC.GetAllocatedBytesForCurrentThread(), total = GC.GetTotalAllocatedBytes(precise: true);
OnNewThread(() => GC.KeepAlive(new byte[5_000_000]));
GC.Collect();
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - own < 1_000_000);
Console.WriteLine(GC.GetTotalAllocatedBytes(precise: true) - total > 4_000_000);
