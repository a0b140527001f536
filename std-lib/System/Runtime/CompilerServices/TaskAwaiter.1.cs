using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Awaits a task that has a result.</summary>
[Diagnostics.StackTraceHidden]
public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly Task<TResult> _task;

    internal TaskAwaiter(Task<TResult> task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    public TResult GetResult() => _task.AwaitedResult();

    public void OnCompleted(Action continuation) =>
        Resumption.Await(_task, continuation, keepsPlace: true, flowsContext: true);

    public void UnsafeOnCompleted(Action continuation) =>
        Resumption.Await(_task, continuation, keepsPlace: true, flowsContext: false);
}
