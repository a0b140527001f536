using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async method that returns a value task.</summary>
public struct AsyncValueTaskMethodBuilder
{
    private Task<NoResult> _task;
    private bool _completedAtOnce;

    public ValueTask Task => _completedAtOnce ? default : new ValueTask(_task ??= new Task<NoResult>());

    public static AsyncValueTaskMethodBuilder Create() => default;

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
            _completedAtOnce = true;
        else
            _task.TrySetResult(default);
    }

    public void SetException(Exception exception) => (_task ??= new Task<NoResult>()).TrySetThrown(exception);
}
