// Monitors are reentrant, release every level while waiting, wake in order, and check who owns them.
using System;
using System.Collections.Generic;
using System.Threading;

class Program
{
    static void Try(string what, Action action)
    {
        try { action(); Console.WriteLine(what + ": fine"); }
        catch (Exception e) { Console.WriteLine(what + ": " + e.GetType().Name); }
    }

    static Thread Start(Action action)
    {
        var thread = new Thread(() => action());
        thread.Start();
        return thread;
    }

    static void AwaitBlocked(Thread thread) => SpinWait.SpinUntil(() => (thread.ThreadState & ThreadState.WaitSleepJoin) != 0);

    static void Nest(object gate, object other, int depth, Action inside)
    {
        lock (gate)
        lock (other)
        {
            if (depth == 0) inside();
            else Nest(gate, other, depth - 1, inside);
        }
    }

    static void Main()
    {
        object gate = new object();
        Try("exit unowned", () => Monitor.Exit(gate));
        Try("pulse unowned", () => Monitor.Pulse(gate));
        Try("wait unowned", () => Monitor.Wait(gate));
        Try("null", () => Monitor.Enter(null));
        Try("bad timeout", () => Monitor.TryEnter(gate, -2));

        Nest(gate, "a literal", 300, () =>
        {
            Start(() => Console.WriteLine("held: " + Monitor.TryEnter(gate, 5) + " " + Monitor.IsEntered(gate))).Join();
            Start(() => { lock (gate) { GC.Collect(); Monitor.Pulse(gate); } });
            Console.WriteLine("pulsed: " + Monitor.Wait(gate) + ", timed out: " + !Monitor.Wait(gate, 5));
        });
        Console.WriteLine("released: " + Monitor.IsEntered(gate) + " " + Monitor.IsEntered("a literal"));

        var order = new List<int>();
        var waiters = new List<Thread>();
        for (int i = 0; i < 4; i++)
        {
            int id = i;
            waiters.Add(Start(() => { lock (typeof(Program)) { Monitor.Wait(typeof(Program)); order.Add(id); } }));
            AwaitBlocked(waiters[i]);
        }
        foreach (Thread waiter in waiters)
        {
            lock (typeof(Program)) Monitor.Pulse(typeof(Program));
            waiter.Join();
        }
        Console.WriteLine("order: " + string.Join(",", order));

        foreach (Action block in new Action[] { () => Thread.Sleep(Timeout.Infinite), () => { lock (gate) Monitor.Wait(gate); } })
        {
            Thread sleeper = Start(() => Try("interrupted", block));
            AwaitBlocked(sleeper);
            sleeper.Interrupt();
            sleeper.Join();
            Console.WriteLine(sleeper.ThreadState + " " + Monitor.TryEnter(gate));
            Monitor.Exit(gate);
        }

        long total = 0;
        var counters = new List<Thread>();
        for (int i = 0; i < 6; i++)
            counters.Add(Start(() => { for (int n = 0; n < 5000; n++) lock (gate) { long seen = total; if (n % 100 == 0) Thread.Yield(); total = seen + 1; } }));
        counters.ForEach(thread => thread.Join());
        Console.WriteLine("total: " + total);
        Try("start twice", counters[0].Start);
        Try("join unstarted", new Thread(() => { }).Join);
    }
}
