using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async method that returns a task.</summary>
public struct AsyncTaskMethodBuilder
{
    private Task<NoResult> _task;

    public Task Task => _task ??= new Task<NoResult>();

    public static AsyncTaskMethodBuilder Create() => default;

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        AsyncIteratorMethodBuilder.Step(ref stateMachine);

    public void SetStateMachine(IAsyncStateMachine stateMachine)
    {
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod<TStateMachine, NoResult>.Suspend(ref stateMachine, ref _task));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod<TStateMachine, NoResult>.Suspend(ref stateMachine, ref _task));

    public void SetResult()
    {
        if (_task == null)
            _task = Task<NoResult>.Default;
        else
            _task.TrySetResult(default);
    }

    public void SetException(Exception exception) => (_task ??= new Task<NoResult>()).TrySetThrown(exception);
}
