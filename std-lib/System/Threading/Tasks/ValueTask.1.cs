using System.Threading.Tasks.Sources;

namespace System.Threading.Tasks;

/// <summary>A result that is often ready at once, and then needs no task.</summary>
[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    // Null, a task or a source.
    private readonly object _operation;
    private readonly TResult _result;
    private readonly short _token;

    public ValueTask(TResult result)
    {
        this = default;
        _result = result;
    }

    public ValueTask(Task<TResult> task)
    {
        Require.NotNull(task, nameof(task));
        this = default;
        _operation = task;
    }

    public ValueTask(IValueTaskSource<TResult> source, short token)
    {
        Require.NotNull(source, nameof(source));
        _operation = source;
        _result = default;
        _token = token;
    }

    public bool IsCompleted => Status != ValueTaskSourceStatus.Pending;

    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;

    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;

    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;

    public TResult Result =>
        _operation == null
            ? _result
            : _operation is Task task ? AsTask(task).AwaitedResult() : Source.GetResult(_token);

    private IValueTaskSource<TResult> Source => Unsafe.As<IValueTaskSource<TResult>>(_operation);

    private ValueTaskSourceStatus Status => _operation == null
        ? ValueTaskSourceStatus.Succeeded
        : _operation is Task task ? ValueTask.StatusOf(task) : Source.GetStatus(_token);

    public ValueTaskAwaiter<TResult> GetAwaiter() => new(this);

    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    public Task<TResult> AsTask()
    {
        ValueTask<TResult> self = this;
        return _operation is Task task ? AsTask(task) : ValueTask.Observe(IsCompleted, OnCompleted, () => self.Result);
    }

    public ValueTask<TResult> Preserve() => _operation == null ? this : new ValueTask<TResult>(AsTask());

    public bool Equals(ValueTask<TResult> other) => _operation == other._operation
        && _token == other._token
        && EqualityComparer<TResult>.Default.Equals(_result, other._result);

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ValueTask<TResult> other && Equals(other);

    public override int GetHashCode() => _operation?.GetHashCode() ?? _result?.GetHashCode() ?? 0;

    public override string? ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";

    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);

    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);

    internal void OnCompleted(Action continuation, bool keepsPlace, bool flowsContext)
    {
        if (_operation is null or Task)
            Resumption.Await((Task)_operation ?? Task.CompletedTask, continuation, keepsPlace, flowsContext);
        else
            Source.OnCompleted(
                ValueTask.InvokeAction, continuation, _token, ValueTask.FlagsFor(keepsPlace, flowsContext));
    }

    private static Task<TResult> AsTask(Task task) => Unsafe.As<Task<TResult>>(task);
}
