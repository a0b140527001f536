using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

/// <summary>An operation that completes once: successfully, with exceptions, or by being cancelled.</summary>
/// <remarks>
/// This part holds a task's state and completes it. A task runs a delegate, or is a promise that other code completes.
/// </remarks>
public partial class Task : IAsyncResult, IDisposable
{
    private const int StatusBits = 7;
    // Set by the one thread that may complete the task, before it stores the outcome.
    private const int IsClaimed = 8;
    private const int OptionsShift = 8;

    private static int s_lastId;

    private int _state;
    private Details _details;

    private protected Task(TaskStatus status, TaskCreationOptions options = TaskCreationOptions.None) =>
        _state = (int)status | (status >= TaskStatus.RanToCompletion ? IsClaimed : 0) | (int)options << OptionsShift;

    public static Task CompletedTask => Task<NoResult>.Default;

    public TaskStatus Status => (TaskStatus)(Volatile.Read(ref _state) & StatusBits);

    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;

    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;

    public bool IsCanceled => Status == TaskStatus.Canceled;

    public bool IsFaulted => Status == TaskStatus.Faulted;

    public TaskCreationOptions CreationOptions => (TaskCreationOptions)(_state >> OptionsShift);

    public object? AsyncState => _details?.AsyncState;

    public AggregateException? Exception => IsFaulted ? new AggregateException(Failures()) : null;

    public int Id
    {
        get
        {
            if (More.Id == 0)
                Interlocked.CompareExchange(ref More.Id, Interlocked.Increment(ref s_lastId), 0);

            return More.Id;
        }
    }

    bool IAsyncResult.CompletedSynchronously => false;

    internal CancellationToken Token => _details == null ? default : _details.Token;

    private protected Details More =>
        _details ?? Interlocked.CompareExchange(ref _details, new Details(), null) ?? _details;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            var ended = new ManualResetEvent(IsCompleted);
            ContinueWith(_ => ended.Set(), TaskContinuationOptions.ExecuteSynchronously);
            return ended;
        }
    }

    public TaskAwaiter GetAwaiter() => new(this);

    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, Resumption.OptionsFor(continueOnCapturedContext));

    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new(this, options);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!IsCompleted)
            throw new InvalidOperationException("A task cannot be disposed before it completes.");
    }

    internal bool TrySetException(Exception exception) =>
        TryEnd(TaskStatus.Faulted, new List<ExceptionDispatchInfo> { ExceptionDispatchInfo.Capture(exception) }, Token);

    internal bool TrySetException(IEnumerable<Exception> exceptions)
    {
        Require.NotNull(exceptions, nameof(exceptions));
        var failures = new List<Exception>(exceptions);
        if (failures.Count == 0 || failures.Contains(null))
            Throw.Argument("There must be at least one exception, and no null.", nameof(exceptions));

        return TryEnd(TaskStatus.Faulted, failures.ConvertAll(ExceptionDispatchInfo.Capture), Token);
    }

    internal bool TrySetCanceled(CancellationToken token) => TryEnd(TaskStatus.Canceled, null, token);

    /// <summary>Ends the task as an async method that throws does: cancellation is not a fault.</summary>
    internal bool TrySetThrown(Exception exception) => exception is OperationCanceledException canceled
        ? TryEnd(
            TaskStatus.Canceled,
            new List<ExceptionDispatchInfo> { ExceptionDispatchInfo.Capture(canceled) },
            canceled.CancellationToken)
        : TrySetException(exception);

    /// <summary>Ends the task as another ended, which did not succeed.</summary>
    internal bool TryEndLike(Task other) => TryEnd(other.Status, other._details.Observe(), other.Token);

    /// <summary>What <c>await</c> does at its end: waits if need be, and throws the first failure itself.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    [Diagnostics.StackTraceHidden]
    internal void EndAwait()
    {
        if (!IsCompletedSuccessfully)
            EndAwaitSlowly();
    }

    private protected bool TryClaim() => (Interlocked.Or(ref _state, IsClaimed) & IsClaimed) == 0;

    /// <summary>For the thread that has claimed the task.</summary>
    private protected void Complete(TaskStatus status)
    {
        SetStatus(status);
        if (_details != null)
        {
            _details.Registration.Unregister();
            _details.Timer?.Cancel();
            _details.Parent?.ChildCompleted(this);
        }

        RunContinuations();
    }

    private void SetStatus(TaskStatus status) => Volatile.Write(ref _state, _state & ~StatusBits | (int)status);

    private bool TryEnd(TaskStatus status, List<ExceptionDispatchInfo> failures, CancellationToken token)
    {
        if (!TryClaim())
            return false;

        More.Failures = failures;
        More.Token = token;
        More.Unobserved = status == TaskStatus.Faulted ? UnobservedFailure.Watch(failures) : null;
        Complete(status);
        return true;
    }

    /// <summary>
    /// Moves between two stages before the end, unless another thread has moved it or claimed the task.
    /// </summary>
    private bool TryAdvance(TaskStatus from, TaskStatus to, int flags = 0)
    {
        int options = _state & ~(StatusBits | IsClaimed), expected = options | (int)from;
        return Interlocked.CompareExchange(ref _state, options | flags | (int)to, expected) == expected;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    [Diagnostics.StackTraceHidden]
    private void EndAwaitSlowly()
    {
        Block(default, default);
        if (IsCompletedSuccessfully)
            return;

        _details.Observe()?[0].Throw();
        throw new TaskCanceledException(this);
    }

    /// <summary>What a blocking wait reports, for a task that did not succeed.</summary>
    private List<Exception> Failures() => IsCanceled
        ? new List<Exception> { new TaskCanceledException(this) }
        : _details.Observe().ConvertAll(static failure => failure.SourceException);

    /// <summary>What most tasks do without.</summary>
    private protected sealed class Details
    {
        public int Id;
        public object AsyncState;
        public CancellationToken Token;
        public CancellationTokenRegistration Registration;
        public TimerQueue.Entry Timer;
        public List<ExceptionDispatchInfo> Failures;
        public TaskScheduler Scheduler;
        public Task Parent;
        // The children that have not completed, less one once the task's own delegate has returned.
        public int PendingChildren;
        public bool AcknowledgedCancellation;
        public UnobservedFailure Unobserved;

        /// <summary>The failures, which the caller is going to report.</summary>
        public List<ExceptionDispatchInfo> Observe()
        {
            if (Unobserved != null)
                GC.SuppressFinalize(Unobserved);

            return Failures;
        }
    }
}
