// Unreachable objects are finalized once and drop out of weak references; reachable ones do neither.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Resource
{
    public static int Finalized;
    ~Resource() => Finalized++;
}

class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference[] Abandon(int count, bool suppress)
    {
        var references = new WeakReference[count];
        for (int i = 0; i < count; i++)
        {
            var resource = new Resource();
            if (suppress)
                GC.SuppressFinalize(resource);
            references[i] = new WeakReference(resource);
        }
        return references;
    }

    static void Main()
    {
        WeakReference[] dropped = Abandon(100, false), suppressed = Abandon(100, true);
        GCHandle strong = GCHandle.Alloc(new Resource());
        var held = new WeakReference<object>(strong.Target);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        int alive = 0;
        for (int i = 0; i < 100; i++)
            alive += (dropped[i].IsAlive ? 1 : 0) + (suppressed[i].IsAlive ? 1 : 0);
        // A stale word on the stack may hold on to a few.
        Console.WriteLine((alive < 5) + " " + (Resource.Finalized > 95 && Resource.Finalized <= 100));
        Console.WriteLine(held.TryGetTarget(out object target) && target == strong.Target);
        strong.Free();
    }
}
