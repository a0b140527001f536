namespace System.Threading;

/// <summary>Runs short pieces of work on shared background threads.</summary>
public static class ThreadPool
{
    public static int ThreadCount => Workers.Count;

    public static long PendingWorkItemCount => Workers.Pending;

    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);

    public static bool QueueUserWorkItem(WaitCallback callBack, object? state) =>
        Queue(Adapt(callBack), state, false, ExecutionContext.ForFlow());

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Queue(callBack, state, preferLocal, ExecutionContext.ForFlow());

    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object? state) =>
        Queue(Adapt(callBack), state, false, null);

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Queue(callBack, state, preferLocal, null);

    public static bool UnsafeQueueUserWorkItem(IThreadPoolWorkItem callBack, bool preferLocal)
    {
        Require.NotNull(callBack, nameof(callBack));
        Workers.Enqueue(callBack, preferLocal);
        return true;
    }

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object? state, TimeSpan timeout, bool executeOnlyOnce) =>
        new(waitObject, callBack, state, Timeout.ToMilliseconds(timeout), executeOnlyOnce);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject,
        WaitOrTimerCallback callBack,
        object? state,
        int millisecondsTimeOutInterval,
        bool executeOnlyOnce)
    {
        Require.InRange(
            millisecondsTimeOutInterval, Timeout.Infinite, int.MaxValue, nameof(millisecondsTimeOutInterval));
        return new(waitObject, callBack, state, millisecondsTimeOutInterval, executeOnlyOnce);
    }

    public static void GetMinThreads(out int workerThreads, out int completionPortThreads) =>
        Report(Workers.Minimum, out workerThreads, out completionPortThreads);

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads) =>
        Report(Workers.Maximum, out workerThreads, out completionPortThreads);

    public static void GetAvailableThreads(out int workerThreads, out int completionPortThreads) =>
        Report(Workers.Maximum - Workers.Busy, out workerThreads, out completionPortThreads);

    public static bool SetMinThreads(int workerThreads, int completionPortThreads) =>
        SetLimits(workerThreads, Workers.Maximum);

    public static bool SetMaxThreads(int workerThreads, int completionPortThreads) =>
        SetLimits(Workers.Minimum, workerThreads);

    private static bool SetLimits(int minimum, int maximum)
    {
        if (minimum < 0 || maximum < Math.Max(minimum, 1))
            return false;

        Workers.Minimum = Math.Max(minimum, 1);
        Workers.Maximum = maximum;
        return true;
    }

    // There are no threads for completion ports.
    private static void Report(int count, out int workerThreads, out int completionPortThreads)
    {
        workerThreads = count;
        completionPortThreads = 1;
    }

    private static Action<object> Adapt(WaitCallback callback) =>
        callback == null ? null : new Action<object>(callback);

    private static bool Queue<TState>(Action<TState> callBack, TState state, bool preferLocal, ExecutionContext context)
    {
        Require.NotNull(callBack, nameof(callBack));
        return UnsafeQueueUserWorkItem(
            new Item<TState> { Callback = callBack, State = state, Context = context }, preferLocal);
    }

    private sealed class Item<TState> : IThreadPoolWorkItem
    {
        public Action<TState> Callback;
        public TState State;
        public ExecutionContext Context;

        public void Execute()
        {
            using var scope = new ExecutionContext.Scope(Context);
            Callback(State);
        }
    }
}
