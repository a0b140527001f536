// The frame that a hot loop was entered from must not keep alive the chain that the loop has moved along.
using System;

public sealed class Link
{
    public Link Next;
    public long A, B, C;
}

static class LoopsForget
{
    const int Many = 1500000;
    static Link head = new Link(), tail = head;

    static void Report(string name) => Console.WriteLine(name + ": " + (GC.GetTotalMemory(true) < Many * 8));

    static void ThroughStatics()
    {
        for (int i = 0; i < Many; i++)
        {
            tail = tail.Next = new Link();
            head = head.Next;
        }
        Report("statics");
    }

    static void ThroughLocal(string name, int count)
    {
        var current = new Link();
        for (int i = 0; i < count; i++)
            current = current.Next = new Link();
        Report(name);
    }

    static void Main()
    {
        ThroughStatics();
        ThroughLocal("local", Many);
    }
}
