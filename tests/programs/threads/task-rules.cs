// The states of tasks, continuation options, child tasks, schedulers, timeouts and cancellation.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

class ManualScheduler : TaskScheduler
{
    readonly Queue<Task> _queue = new Queue<Task>();
    protected override void QueueTask(Task task) => _queue.Enqueue(task);
    protected override bool TryExecuteTaskInline(Task task, bool queued) => false;
    protected override IEnumerable<Task> GetScheduledTasks() => _queue;
    public int Drain() { int count = 0; for (; _queue.Count > 0; count++) TryExecuteTask(_queue.Dequeue()); return count; }
}

class Program
{
    static string Describe(Exception e) =>
        e is AggregateException all ? "[" + string.Join(" ", all.InnerExceptions.Select(Describe)) + "]" : e.GetType().Name;

    static void Show(string what, Task task)
    {
        string thrown = "";
        try { task.Wait(); }
        catch (Exception e) { thrown = Describe(e); }
        Console.WriteLine(what + ": " + task.Status + " " + thrown);
    }

    static void Main()
    {
        var cold = new Task<int>(state => (int)state + 1, 41);
        Console.WriteLine(cold.Status + " " + cold.AsyncState + " " + cold.ContinueWith(_ => { }).Status);
        cold.RunSynchronously();
        Console.WriteLine(cold.Result);

        Task failed = Task.Run(() => throw new FormatException());
        Show("failed", failed);
        Show("only on success", failed.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnRanToCompletion));
        Show("only on fault", failed.ContinueWith(_ => { }, TaskContinuationOptions.OnlyOnFaulted));
        Show("children", Task.Factory.StartNew(() =>
        {
            Task.Factory.StartNew(() => { Thread.Sleep(10); throw new TimeoutException(); }, TaskCreationOptions.AttachedToParent);
        }));

        var source = new CancellationTokenSource();
        var unstarted = new Task(() => { }, source.Token);
        Show("own token", Task.Factory.StartNew(() => { source.Cancel(); source.Token.ThrowIfCancellationRequested(); }, source.Token));
        Show("unstarted", unstarted);
        Show("other token", Task.Factory.StartNew(() => source.Token.ThrowIfCancellationRequested()));
        Show("run, action", Task.Run(new Action(() => source.Token.ThrowIfCancellationRequested())));
        Show("run, async", Task.Run(new Func<Task>(() => throw new OperationCanceledException())));
        Show("timeout", Task.Delay(Timeout.Infinite).WaitAsync(TimeSpan.FromMilliseconds(5)));
        Show("cancel after", Task.Delay(10000, new CancellationTokenSource(5).Token));
        Show("all", Task.WhenAll(failed, unstarted, Task.FromException(new ArgumentException())));
        try { Task.WaitAll(failed, unstarted); }
        catch (Exception e) { Console.WriteLine(Describe(e)); }
        Console.WriteLine(Task.WaitAny(Task.Delay(10000), Task.Delay(1)) + " " + Task.Delay(10000).Wait(1));

        var callbacks = new CancellationTokenSource();
        using var linked = CancellationTokenSource.CreateLinkedTokenSource(callbacks.Token, CancellationToken.None);
        linked.Token.Register(() => Console.WriteLine("linked"));
        callbacks.Token.Register(() => throw new FormatException());
        callbacks.Token.Register(() => Console.WriteLine("removed")).Dispose();
        callbacks.Token.Register(() => Console.WriteLine("newest first"));
        try { callbacks.Cancel(); }
        catch (Exception e) { Console.WriteLine(Describe(e)); }

        var scheduler = new ManualScheduler();
        Task<bool> stayed = new TaskFactory(scheduler).StartNew(async () =>
        {
            await Task.Yield();
            return TaskScheduler.Current == scheduler;
        }).Unwrap();
        Console.WriteLine(scheduler.Drain() + " " + stayed.Result);

        int sum = 0;
        Show("for each", Parallel.ForEachAsync(Enumerable.Range(1, 100), async (n, _) => { await Task.Yield(); Interlocked.Add(ref sum, n); }));
        Show("for each, failing", Parallel.ForEachAsync(new[] { 0 }, async (n, _) => { await Task.Yield(); sum /= n; }));
        Console.WriteLine(sum);

        // More work blocks than the pool starts with threads for.
        var crowd = new Barrier(Environment.ProcessorCount + 1);
        Show("starved", Task.WhenAll(Enumerable.Range(0, crowd.ParticipantCount).Select(_ => Task.Run(() => crowd.SignalAndWait()))));
    }
}
