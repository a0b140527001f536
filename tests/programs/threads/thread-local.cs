// Each thread has its own value, even one that takes the place of a thread that has ended.
using System;
using System.Threading;

int made = 0;
var local = new ThreadLocal<int>(() => ++made, trackAllValues: true);
for (int i = 0; i < 5; i++)
{
    var thread = new Thread(() => Console.WriteLine($"{local.IsValueCreated} {local.Value} {local.Value *= 10}"));
    thread.Start();
    thread.Join();
}

Console.WriteLine($"{local.IsValueCreated} {local.Values.Count}");
local.Dispose();
try
{
    Console.WriteLine(local.Value);
}
catch (ObjectDisposedException)
{
    Console.WriteLine("disposed");
}
