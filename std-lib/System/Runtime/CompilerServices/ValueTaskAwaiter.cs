using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Awaits a value task.</summary>
[Diagnostics.StackTraceHidden]
public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion
{
    private readonly ValueTask _task;

    internal ValueTaskAwaiter(ValueTask task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    public void GetResult() => _task.EndAwait();

    public void OnCompleted(Action continuation) =>
        _task.OnCompleted(continuation, keepsPlace: true, flowsContext: true);

    public void UnsafeOnCompleted(Action continuation) =>
        _task.OnCompleted(continuation, keepsPlace: true, flowsContext: false);
}
