using System.Threading.Tasks.Sources;

namespace System.Threading.Tasks;

/// <summary>An operation that often completes at once, and then needs no task.</summary>
[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    /// <summary>How an awaiter's callback is given to a source, which takes a callback with a state.</summary>
    internal static readonly Action<object> InvokeAction = static action => ((Action)action)();

    // Null, a task or a source.
    private readonly object _operation;
    private readonly short _token;

    public ValueTask(Task task)
    {
        Require.NotNull(task, nameof(task));
        _operation = task;
        _token = 0;
    }

    public ValueTask(IValueTaskSource source, short token)
    {
        Require.NotNull(source, nameof(source));
        _operation = source;
        _token = token;
    }

    public static ValueTask CompletedTask => default;

    public bool IsCompleted => Status != ValueTaskSourceStatus.Pending;

    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;

    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;

    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;

    private IValueTaskSource Source => Unsafe.As<IValueTaskSource>(_operation);

    private ValueTaskSourceStatus Status => _operation == null
        ? ValueTaskSourceStatus.Succeeded
        : _operation is Task task ? StatusOf(task) : Source.GetStatus(_token);

    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new(result);

    public static ValueTask FromException(Exception exception) => new(Task.FromException(exception));

    public static ValueTask<TResult> FromException<TResult>(Exception exception) =>
        new(Task.FromException<TResult>(exception));

    public static ValueTask FromCanceled(CancellationToken cancellationToken) =>
        new(Task.FromCanceled(cancellationToken));

    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new(Task.FromCanceled<TResult>(cancellationToken));

    public ValueTaskAwaiter GetAwaiter() => new(this);

    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public Task AsTask() =>
        _operation == null ? Task.CompletedTask : _operation as Task ?? Observe(IsCompleted, OnCompleted, EndAwait);

    public ValueTask Preserve() => _operation == null ? this : new ValueTask(AsTask());

    public bool Equals(ValueTask other) => _operation == other._operation && _token == other._token;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ValueTask other && Equals(other);

    public override int GetHashCode() => RuntimeHelpers.GetHashCode(_operation);

    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);

    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);

    internal static ValueTaskSourceStatus StatusOf(Task task) => task.Status switch
    {
        TaskStatus.RanToCompletion => ValueTaskSourceStatus.Succeeded,
        TaskStatus.Faulted => ValueTaskSourceStatus.Faulted,
        TaskStatus.Canceled => ValueTaskSourceStatus.Canceled,
        _ => ValueTaskSourceStatus.Pending,
    };

    internal static ValueTaskSourceOnCompletedFlags FlagsFor(bool keepsPlace, bool flowsContext) =>
        (keepsPlace ? ValueTaskSourceOnCompletedFlags.UseSchedulingContext : 0)
        | (flowsContext ? ValueTaskSourceOnCompletedFlags.FlowExecutionContext : 0);

    /// <summary>A task for the outcome of a source.</summary>
    internal static Task<TResult> Observe<TResult>(
        bool isCompleted, Action<Action, bool, bool> onCompleted, Func<TResult> getResult)
    {
        var task = new Task<TResult>();
        void Finish()
        {
            try
            {
                task.TrySetResult(getResult());
            }
            catch (Exception exception) when (!task.IsCompleted)
            {
                task.TrySetThrown(exception);
            }
        }

        if (isCompleted)
            Finish();
        else
            onCompleted(Finish, false, false);
        return task;
    }

    [Diagnostics.StackTraceHidden]
    internal NoResult EndAwait()
    {
        if (_operation is Task task)
            task.EndAwait();
        else
            Source?.GetResult(_token);
        return default;
    }

    internal void OnCompleted(Action continuation, bool keepsPlace, bool flowsContext)
    {
        if (_operation is null or Task)
            Resumption.Await(AsTask(), continuation, keepsPlace, flowsContext);
        else
            Source.OnCompleted(InvokeAction, continuation, _token, FlagsFor(keepsPlace, flowsContext));
    }
}
