// Threads that race on these collections lose elements and get exceptions, but never corrupt memory.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading;

for (int round = 0; round < 20; round++)
{
    (List<string> list, Stack<string> stack, Queue<string> queue, StringBuilder text) = ([], [], [], new());
    Action[] edits =
    [
        () => list.Add("a"), () => list.Add("b"), () => list.RemoveAt(list.Count - 1), () => _ = list[^1]?.Length,
        () => list[^1] = "c", list.TrimExcess, () => stack.Push("a"), () => stack.Push("b"), () => stack.Pop(),
        () => queue.Enqueue("a"), () => queue.Enqueue("b"), () => queue.Dequeue(), () => text.Append("abc"),
    ];
    List<Thread> threads = [.. Enumerable.Range(0, 3).Select(_ => new Thread(() => Race(edits)))];
    threads.ForEach(thread => thread.Start());
    threads.ForEach(thread => thread.Join());
}

GC.Collect();
Console.WriteLine("survived");

static void Race(Action[] edits)
{
    for (int i = 0; i < 50_000; i++)
    {
        try
        {
            edits[i % edits.Length]();
        }
        catch (SystemException)
        {
        }
    }
}
