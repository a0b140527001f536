using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Awaits a value task that has a result.</summary>
[Diagnostics.StackTraceHidden]
public readonly struct ValueTaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly ValueTask<TResult> _task;

    internal ValueTaskAwaiter(ValueTask<TResult> task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    public TResult GetResult() => _task.Result;

    public void OnCompleted(Action continuation) =>
        _task.OnCompleted(continuation, keepsPlace: true, flowsContext: true);

    public void UnsafeOnCompleted(Action continuation) =>
        _task.OnCompleted(continuation, keepsPlace: true, flowsContext: false);
}
