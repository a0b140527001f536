// Two threads that each need the class constructor which the other is running do not wait for ever.
using System;
using System.Threading;

static class Meeting { public static readonly Barrier Both = new Barrier(2); }
static class Left { public static int Value; static Left() { Meeting.Both.SignalAndWait(); Value = Right.Value + 1; } }
static class Right { public static int Value; static Right() { Meeting.Both.SignalAndWait(); Value = Left.Value + 1; } }

class Program
{
    static int ReadLeft() => Left.Value;
    static int ReadRight() => Right.Value;

    static void Main()
    {
        int left = 0, right = 0;
        Thread[] threads = { new Thread(() => left = ReadLeft()), new Thread(() => right = ReadRight()) };
        Array.ForEach(threads, thread => thread.Start());
        Array.ForEach(threads, thread => thread.Join());
        Console.WriteLine(left + right);
    }
}
