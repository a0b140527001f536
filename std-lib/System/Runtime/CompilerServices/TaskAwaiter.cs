using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Awaits a task.</summary>
[Diagnostics.StackTraceHidden]
public readonly struct TaskAwaiter : ICriticalNotifyCompletion
{
    private readonly Task _task;

    internal TaskAwaiter(Task task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    public void GetResult() => _task.EndAwait();

    public void OnCompleted(Action continuation) =>
        Resumption.Await(_task, continuation, keepsPlace: true, flowsContext: true);

    public void UnsafeOnCompleted(Action continuation) =>
        Resumption.Await(_task, continuation, keepsPlace: true, flowsContext: false);
}
