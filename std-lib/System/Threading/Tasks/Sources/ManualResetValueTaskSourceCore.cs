using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks.Sources;

/// <summary>The working part of a reusable value task source, such as an async iterator.</summary>
public struct ManualResetValueTaskSourceCore<TResult>
{
    // Null, then a continuation, a marker that the operation has completed, or the one and then the other.
    private object _continuation;
    private TResult _result;
    private ExceptionDispatchInfo _error;

    public bool RunContinuationsAsynchronously { get; set; }

    public short Version { get; private set; }

    private static object Completed => string.Empty;

    public void Reset()
    {
        Version++;
        _continuation = null;
        _result = default;
        _error = null;
    }

    public void SetResult(TResult result)
    {
        _result = result;
        Complete();
    }

    public void SetException(Exception error)
    {
        _error = ExceptionDispatchInfo.Capture(error);
        Complete();
    }

    public ValueTaskSourceStatus GetStatus(short token)
    {
        Check(token == Version);
        if (Volatile.Read(ref _continuation) != Completed)
            return ValueTaskSourceStatus.Pending;
        if (_error == null)
            return ValueTaskSourceStatus.Succeeded;

        return _error.SourceException is OperationCanceledException
            ? ValueTaskSourceStatus.Canceled
            : ValueTaskSourceStatus.Faulted;
    }

    [Diagnostics.StackTraceHidden]
    public TResult GetResult(short token)
    {
        Check(GetStatus(token) != ValueTaskSourceStatus.Pending);
        _error?.Throw();
        return _result;
    }

    public void OnCompleted(
        Action<object?> continuation, object? state, short token, ValueTaskSourceOnCompletedFlags flags)
    {
        Require.NotNull(continuation, nameof(continuation));
        Check(token == Version);
        ITaskContinuation resumption = Resumption.For(
            continuation == ValueTask.InvokeAction ? (Action)state : Bind(continuation, state),
            (flags & ValueTaskSourceOnCompletedFlags.UseSchedulingContext) != 0,
            (flags & ValueTaskSourceOnCompletedFlags.FlowExecutionContext) != 0);
        object seen = Interlocked.CompareExchange(ref _continuation, resumption, null);
        Check(seen == null || seen == Completed);
        if (seen == Completed)
            resumption.OnCompleted(false);
    }

    private static Action Bind(Action<object> continuation, object state) => () => continuation(state);

    private static void Check(bool isInOrder)
    {
        if (!isInOrder)
            throw new InvalidOperationException("A value task can be completed once, and then awaited once.");
    }

    private void Complete()
    {
        bool mayInline = !RunContinuationsAsynchronously;
        object seen = Interlocked.Exchange(ref _continuation, Completed);
        Check(seen != Completed);
        Unsafe.As<ITaskContinuation>(seen)?.OnCompleted(mayInline);
    }
}
