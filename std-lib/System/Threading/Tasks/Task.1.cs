namespace System.Threading.Tasks;

/// <summary>An operation that completes once, and has a result if it succeeds.</summary>
public partial class Task<TResult> : Task
{
    internal static readonly Task<TResult> Default = new(default(TResult));

    private TResult _result;

    public Task(Func<TResult> function) : this(function, default, default(TaskCreationOptions))
    {
    }

    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, cancellationToken, default)
    {
    }

    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, default, creationOptions)
    {
    }

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : base(function, null, cancellationToken, creationOptions)
    {
    }

    public Task(Func<object?, TResult> function, object? state) : this(function, state, default, default)
    {
    }

    public Task(Func<object?, TResult> function, object? state, CancellationToken cancellationToken)
        : this(function, state, cancellationToken, default)
    {
    }

    public Task(Func<object?, TResult> function, object? state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions)
    {
    }

    public Task(
        Func<object?, TResult> function,
        object? state,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : base(function, state, cancellationToken, creationOptions)
    {
    }

    internal Task(
        Delegate function, object state, CancellationToken token, TaskCreationOptions options, TaskStatus status)
        : base(function, state, token, options, status)
    {
    }

    /// <summary>A promise.</summary>
    internal Task() : base(TaskStatus.WaitingForActivation)
    {
    }

    /// <summary>A promise.</summary>
    internal Task(object state, TaskCreationOptions options) : base(TaskStatus.WaitingForActivation, options)
    {
        if (state != null)
            More.AsyncState = state;
    }

    /// <summary>A task that has succeeded.</summary>
    internal Task(TResult result) : base(TaskStatus.RanToCompletion) => _result = result;

    public static new TaskFactory<TResult> Factory => new();

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully)
                Wait();

            return _result;
        }
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new(this);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, Resumption.OptionsFor(continueOnCapturedContext));

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options) =>
        (options & ConfigureAwaitOptions.SuppressThrowing) == 0
            ? new(this, options)
            : throw new ArgumentOutOfRangeException(nameof(options), "A task that failed has no result to go on with.");

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Limit<TResult>(timeout, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout, TimeProvider timeProvider) =>
        WaitAsync(timeout, timeProvider, default);

    public new Task<TResult> WaitAsync(
        TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        Limit<TResult>(timeout, timeProvider, cancellationToken);

    /// <summary>A task that ends as the one which <paramref name="outer"/> produces does.</summary>
    internal static Task<TResult> Unwrap<TInner>(Task<TInner> outer, bool treatsThrownAsAsync) where TInner : Task
    {
        var unwrapped = new Task<TResult>();
        outer.Then(_ =>
        {
            if (outer.IsFaulted && treatsThrownAsAsync)
                unwrapped.TrySetThrown(outer.Exception.InnerException);
            else if (!outer.IsCompletedSuccessfully)
                unwrapped.TryEndLike(outer);
            else if (outer._result == null)
                unwrapped.TrySetCanceled(default);
            else
                outer._result.Then(unwrapped.Follow);
        });
        return unwrapped;
    }

    internal bool TrySetResult(TResult result)
    {
        if (!TryClaim())
            return false;

        _result = result;
        Complete(TaskStatus.RanToCompletion);
        return true;
    }

    /// <summary>Ends this promise as another task has ended.</summary>
    internal bool TryFollow(Task other) => other.IsCompletedSuccessfully
        ? TrySetResult(other is Task<TResult> typed ? typed._result : default)
        : TryEndLike(other);

    internal void Follow(Task other) => TryFollow(other);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    [Diagnostics.StackTraceHidden]
    internal TResult AwaitedResult()
    {
        EndAwait();
        return _result;
    }

    private protected override void Invoke() =>
        _result = _action is Func<TResult> function ? function() : ((Func<object, TResult>)_action)(AsyncState);
}
