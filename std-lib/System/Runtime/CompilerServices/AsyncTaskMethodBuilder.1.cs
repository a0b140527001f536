using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async method that returns a task with a result.</summary>
public struct AsyncTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;

    public Task<TResult> Task => _task ??= new Task<TResult>();

    public static AsyncTaskMethodBuilder<TResult> Create() => default;

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        AsyncIteratorMethodBuilder.Step(ref stateMachine);

    public void SetStateMachine(IAsyncStateMachine stateMachine)
    {
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod<TStateMachine, TResult>.Suspend(ref stateMachine, ref _task));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod<TStateMachine, TResult>.Suspend(ref stateMachine, ref _task));

    public void SetResult(TResult result)
    {
        if (_task == null)
            _task = new Task<TResult>(result);
        else
            _task.TrySetResult(result);
    }

    public void SetException(Exception exception) => (_task ??= new Task<TResult>()).TrySetThrown(exception);
}
