using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async method that returns a value task with a result.</summary>
public struct AsyncValueTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;
    private TResult _result;
    private bool _completedAtOnce;

    public ValueTask<TResult> Task =>
        _completedAtOnce ? new ValueTask<TResult>(_result) : new ValueTask<TResult>(_task ??= new Task<TResult>());

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;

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
        _result = result;
        _completedAtOnce = _task == null;
        _task?.TrySetResult(result);
    }

    public void SetException(Exception exception) => (_task ??= new Task<TResult>()).TrySetThrown(exception);
}
