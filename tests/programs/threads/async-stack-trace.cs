// A stack trace shows async methods and iterators as they were written, and process events come in order.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;

class Program
{
    static IEnumerable<int> Numbers(int count) { if (count > 0) throw new FormatException(); yield break; }
    static async Task Inner(string overload) => await Task.Yield();
    static async Task Inner(int count) { await Task.Yield(); foreach (int n in Numbers(count)) { } }
    static async ValueTask Outer<T>(T unused) => await Inner(1);

    static void Main()
    {
        AppDomain.CurrentDomain.ProcessExit += (sender, e) => Console.WriteLine("exiting");
        Exception kept = null;
        try { Outer(0).AsTask().GetAwaiter().GetResult(); }
        catch (Exception e) { kept = e; }
        try { ExceptionDispatchInfo.Capture(kept).Throw(); }
        catch (Exception e) { Console.WriteLine(e.StackTrace); }
    }
}
