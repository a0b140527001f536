namespace System.Threading.Tasks;

// The list of what happens when a task completes.
public partial class Task
{
    // Completions nested no deeper than this do not ask how much stack is left.
    private const int UncheckedDepth = 16;
    // The status of a task that is to start when another completes.
    private const TaskStatus Chained = TaskStatus.WaitingForActivation;

    [ThreadStatic]
    private static int t_completionDepth;

    // Null, one continuation, a list of them, or the task itself once they have been taken to run.
    private object _continuations;

    /// <summary>Has <paramref name="action"/> called when the task completes: on this thread, if it has.</summary>
    internal ITaskContinuation Then(Action<Task> action)
    {
        var continuation = new Callback(this, action);
        AddContinuation(continuation, true);
        return continuation;
    }

    internal void AddContinuation(ITaskContinuation continuation, bool mayInlineNow)
    {
        if (!TryAddContinuation(continuation))
            continuation.OnCompleted(mayInlineNow);
    }

    private bool TryAddContinuation(ITaskContinuation continuation)
    {
        while (!IsCompleted)
        {
            object seen = Interlocked.CompareExchange(ref _continuations, continuation, null);
            if (seen == null)
                return true;
            if (seen is List<ITaskContinuation> list)
            {
                lock (list)
                {
                    bool isOpen = _continuations == list;
                    if (isOpen)
                        list.Add(continuation);
                    return isOpen;
                }
            }

            if (seen != this)
                Interlocked.CompareExchange(
                    ref _continuations, new List<ITaskContinuation> { (ITaskContinuation)seen }, seen);
        }

        return false;
    }

    private void RemoveContinuation(ITaskContinuation continuation)
    {
        if (Interlocked.CompareExchange(ref _continuations, null, continuation) is List<ITaskContinuation> list)
        {
            lock (list)
            {
                if (_continuations == list)
                    list.Remove(continuation);
            }
        }
    }

    private void RunContinuations()
    {
        object taken = Interlocked.Exchange(ref _continuations, this);
        if (taken == null)
            return;

        bool mayInline = !Has(TaskCreationOptions.RunContinuationsAsynchronously)
            && (t_completionDepth < UncheckedDepth || RuntimeHelpers.TryEnsureSufficientExecutionStack());
        t_completionDepth++;
        if (taken is List<ITaskContinuation> list)
            RunAll(list, mayInline);
        else
            Unsafe.As<ITaskContinuation>(taken).OnCompleted(mayInline);
        t_completionDepth--;
    }

    private static void RunAll(List<ITaskContinuation> list, bool mayInline)
    {
        // Waits for any thread that is still adding to the list.
        lock (list)
        {
        }

        int firstAwait = list.FindIndex(static continuation => continuation.IsAwait);
        for (int i = firstAwait + 1; i < list.Count; i++)
        {
            if (list[i].IsAwait)
                list[i].OnCompleted(false);
        }

        for (int i = 0; i < list.Count; i++)
        {
            if (i == firstAwait || !list[i].IsAwait)
                list[i].OnCompleted(mayInline);
        }
    }

    private protected Task ChainAction(
        Action action,
        object state,
        CancellationToken token,
        TaskContinuationOptions options,
        TaskScheduler scheduler) =>
        Chain(new Task(action, state, token, CreationOptionsOf(options), Chained), options, scheduler);

    private protected Task<T> ChainFunction<T>(
        Func<T> function,
        object state,
        CancellationToken token,
        TaskContinuationOptions options,
        TaskScheduler scheduler) =>
        Chain(new Task<T>(function, state, token, CreationOptionsOf(options), Chained), options, scheduler);

    /// <summary>Starts <paramref name="next"/> when this task completes, or cancels it, as the options say.</summary>
    private TTask Chain<TTask>(TTask next, TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        const TaskContinuationOptions Never =
            TaskContinuationOptions.OnlyOnCanceled | TaskContinuationOptions.NotOnCanceled;
        Require.NotNull(scheduler, nameof(scheduler));
        if ((options & Never) == Never)
            Throw.OutOfRange("continuationOptions");

        AddContinuation(new ChainLink(this, next, options, scheduler), true);
        return next;
    }

    private static TaskCreationOptions CreationOptionsOf(TaskContinuationOptions options) =>
        (TaskCreationOptions)(options & ~TaskContinuationOptions.LazyCancellation) & (TaskCreationOptions)0xFF;

    private sealed class Callback : ITaskContinuation, IThreadPoolWorkItem
    {
        private readonly Task _task;
        private readonly Action<Task> _action;

        public Callback(Task task, Action<Task> action)
        {
            _task = task;
            _action = action;
        }

        public bool IsAwait => false;

        public void OnCompleted(bool mayInline)
        {
            if (mayInline)
                Execute();
            else
                Workers.Enqueue(this, true);
        }

        public void Execute() => _action(_task);
    }

    private sealed class ChainLink : ITaskContinuation
    {
        private readonly Task _previous;
        private readonly Task _next;
        private readonly TaskContinuationOptions _options;
        private readonly TaskScheduler _scheduler;

        public ChainLink(Task previous, Task next, TaskContinuationOptions options, TaskScheduler scheduler)
        {
            _previous = previous;
            _next = next;
            _options = options;
            _scheduler = scheduler;
        }

        public bool IsAwait => false;

        public void OnCompleted(bool mayInline)
        {
            TaskContinuationOptions refusal = _previous.Status switch
            {
                TaskStatus.RanToCompletion => TaskContinuationOptions.NotOnRanToCompletion,
                TaskStatus.Faulted => TaskContinuationOptions.NotOnFaulted,
                _ => TaskContinuationOptions.NotOnCanceled,
            };
            bool prefersInline = mayInline && (_options & TaskContinuationOptions.ExecuteSynchronously) != 0;
            if ((_options & refusal) != 0)
                _next.CancelUnlessStarted();
            else
                _next.TrySchedule(Chained, _scheduler, prefersInline);
        }
    }
}
