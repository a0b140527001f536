using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

// Tasks that run a delegate.
public partial class Task : IThreadPoolWorkItem
{
    [ThreadStatic]
    private static Task t_current;

    private protected Delegate _action;
    internal ExecutionContext Context;

    public Task(Action action) : this(action, null, default, default)
    {
    }

    public Task(Action action, CancellationToken cancellationToken) : this(action, null, cancellationToken, default)
    {
    }

    public Task(Action action, TaskCreationOptions creationOptions) : this(action, null, default, creationOptions)
    {
    }

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(action, null, cancellationToken, creationOptions)
    {
    }

    public Task(Action<object?> action, object? state) : this(action, state, default, default)
    {
    }

    public Task(Action<object?> action, object? state, CancellationToken cancellationToken)
        : this(action, state, cancellationToken, default)
    {
    }

    public Task(Action<object?> action, object? state, TaskCreationOptions creationOptions)
        : this(action, state, default, creationOptions)
    {
    }

    public Task(
        Action<object?> action, object? state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)action, state, cancellationToken, creationOptions)
    {
    }

    internal Task(
        Delegate action,
        object state,
        CancellationToken token,
        TaskCreationOptions options,
        TaskStatus status = TaskStatus.Created)
        : this(status, options)
    {
        Require.NotNull(action, nameof(action));
        _action = action;
        Context = ExecutionContext.ForFlow();
        if (state != null)
            More.AsyncState = state;
        if ((options & TaskCreationOptions.AttachedToParent) != 0
            && t_current?.Has(TaskCreationOptions.DenyChildAttach) == false)
            Interlocked.Increment(ref (More.Parent = t_current).More.PendingChildren);
        CancelWith(token);
    }

    public static TaskFactory Factory => TaskFactory.Default;

    public static int? CurrentId => t_current?.Id;

    /// <summary>The scheduler of the task that this thread is running, or null for the default.</summary>
    internal static TaskScheduler CurrentScheduler =>
        t_current == null || t_current.Has(TaskCreationOptions.HideScheduler) ? null : t_current._details?.Scheduler;

    public static Task Run(Action action) => Run(action, default);

    public static Task Run(Action action, CancellationToken cancellationToken) =>
        Launch(new Task(action, cancellationToken, TaskCreationOptions.DenyChildAttach), TaskScheduler.Default);

    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Launch(
            new Task<TResult>(function, cancellationToken, TaskCreationOptions.DenyChildAttach), TaskScheduler.Default);

    public static Task Run(Func<Task?> function) => Run(function, default);

    public static Task Run(Func<Task?> function, CancellationToken cancellationToken) =>
        Task<NoResult>.Unwrap(Run<Task>(function, cancellationToken), true);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>?> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>?> function, CancellationToken cancellationToken) =>
        Task<TResult>.Unwrap(Run<Task<TResult>>(function, cancellationToken), true);

    public void Start() => Start(TaskScheduler.Current);

    public void Start(TaskScheduler scheduler) => RequireStarted(TrySchedule(TaskStatus.Created, scheduler, false));

    public void RunSynchronously() => RunSynchronously(TaskScheduler.Current);

    public void RunSynchronously(TaskScheduler scheduler)
    {
        RequireStarted(TrySchedule(TaskStatus.Created, scheduler, true));
        Block(default, default);
    }

    void IThreadPoolWorkItem.Execute() => ExecuteOnPool();

    /// <summary>Starts a new task, unless its token has cancelled it already.</summary>
    internal static TTask Launch<TTask>(TTask task, TaskScheduler scheduler) where TTask : Task
    {
        task.TrySchedule(TaskStatus.Created, scheduler, false);
        return task;
    }

    internal bool Has(TaskCreationOptions option) => (CreationOptions & option) != 0;

    internal bool TrySchedule(TaskStatus from, TaskScheduler scheduler, bool prefersInline)
    {
        Require.NotNull(scheduler, nameof(scheduler));
        if (!TryAdvance(from, TaskStatus.WaitingToRun))
            return false;
        if (scheduler != TaskScheduler.Default)
            More.Scheduler = scheduler;

        scheduler.Schedule(this, prefersInline);
        return true;
    }

    /// <summary>Runs the delegate, unless another thread has or the task is cancelled.</summary>
    internal bool TryExecute()
    {
        if (Token.IsCancellationRequested)
            CancelUnlessStarted();
        if (!TryAdvance(TaskStatus.WaitingToRun, TaskStatus.Running, IsClaimed))
            return false;

        Task outer = t_current;
        t_current = this;
        InvokeCatching();
        t_current = outer;
        _action = null;
        Context = null;
        SetStatus(TaskStatus.WaitingForChildrenToComplete);
        PartCompleted();
        return true;
    }

    private protected virtual void ExecuteOnPool() => TryExecute();

    private protected virtual void Invoke()
    {
        if (_action is Action action)
            action();
        else
            ((Action<object>)_action)(AsyncState);
    }

    private static void RequireStarted(bool wasStarted)
    {
        if (!wasStarted)
            throw new InvalidOperationException(
                "Only a task that was constructed, and has not started or ended, can be started.");
    }

    private void InvokeCatching()
    {
        try
        {
            using var scope = new ExecutionContext.Scope(Context);
            Invoke();
        }
        catch (Exception exception)
        {
            AddFailure(exception);
            More.AcknowledgedCancellation = Token.IsCancellationRequested
                && exception is OperationCanceledException canceled
                && canceled.CancellationToken == Token;
        }
    }

    private void AddFailure(Exception exception)
    {
        lock (More)
            (More.Failures ??= new List<ExceptionDispatchInfo>()).Add(ExceptionDispatchInfo.Capture(exception));
    }

    private void CancelUnlessStarted() => TrySetCanceled(Token);

    private void ChildCompleted(Task child)
    {
        if (child.IsFaulted)
            AddFailure(child.Exception);
        PartCompleted();
    }

    private void PartCompleted()
    {
        if (_details != null && Interlocked.Decrement(ref _details.PendingChildren) >= 0)
            return;
        if (_details?.Failures == null)
            Complete(TaskStatus.RanToCompletion);
        else if (_details.AcknowledgedCancellation && _details.Failures.Count == 1)
            Complete(TaskStatus.Canceled);
        else
        {
            _details.Unobserved = UnobservedFailure.Watch(_details.Failures);
            Complete(TaskStatus.Faulted);
        }
    }
}
