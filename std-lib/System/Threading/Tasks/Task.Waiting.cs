namespace System.Threading.Tasks;

// Blocking until tasks complete.
public partial class Task
{
    private const int SpinsBeforeBlocking = 20;

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.ToMilliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!Block(new Deadline(millisecondsTimeout), cancellationToken))
            return false;
        if (IsCanceled)
            cancellationToken.ThrowIfCancellationRequested();

        return IsCompletedSuccessfully ? true : throw new AggregateException(Failures());
    }

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);

    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());

    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Snapshot(tasks), cancellationToken);

    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);

    public static bool WaitAll(Task[] tasks, TimeSpan timeout) =>
        WaitAll(tasks, Timeout.ToMilliseconds(timeout), default);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        var deadline = new Deadline(millisecondsTimeout);
        var failures = new List<Exception>();
        foreach (Task task in Snapshot(tasks))
        {
            if (!task.Block(deadline, cancellationToken))
                return false;
            if (!task.IsCompletedSuccessfully)
                failures.AddRange(task.Failures());
        }

        return failures.Count == 0 ? true : throw new AggregateException(failures);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite, default);

    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAny(tasks, Timeout.Infinite, cancellationToken);

    public static int WaitAny(Task[] tasks, TimeSpan timeout) =>
        WaitAny(tasks, Timeout.ToMilliseconds(timeout), default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (Require.Elements(tasks, nameof(tasks)).IsEmpty)
            return -1;

        Task<Task> first = WhenAny(tasks);
        return first.Wait(millisecondsTimeout, cancellationToken) ? Array.IndexOf(tasks, first.Result) : -1;
    }

    /// <summary>Waits for the task to complete in any way. False if the deadline came first.</summary>
    internal bool Block(Deadline deadline, CancellationToken token)
    {
        if (!IsCompleted && deadline.IsNever && !token.CanBeCanceled && MayRunHere())
            TryExecute();
        // Parking and waking take two system calls, and many tasks are shorter than that.
        for (SpinWait spinner = default; !IsCompleted && spinner.Count < SpinsBeforeBlocking && !deadline.HasPassed;)
            spinner.SpinOnce();
        if (IsCompleted)
            return true;

        var signal = new Signal();
        AddContinuation(signal, false);
        Workers.SetBlocked(true);
        try
        {
            lock (signal)
                return Monitor.WaitUntil(signal, _ => IsCompleted, deadline, token);
        }
        finally
        {
            Workers.SetBlocked(false);
            RemoveContinuation(signal);
        }
    }

    /// <summary>A pool thread runs a task that is still queued, sooner than wait for another thread to.</summary>
    private bool MayRunHere() => Status == TaskStatus.WaitingToRun
        && Thread.CurrentThread.IsThreadPoolThread
        && _details?.Scheduler == null
        && !Has(TaskCreationOptions.LongRunning)
        && RuntimeHelpers.TryEnsureSufficientExecutionStack();

    private sealed class Signal : ITaskContinuation
    {
        public bool IsAwait => false;

        public void OnCompleted(bool mayInline) => Monitor.Wake(this);
    }
}
