using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async iterator.</summary>
public struct AsyncIteratorMethodBuilder
{
    private Task<NoResult> _task;

    public static AsyncIteratorMethodBuilder Create() => default;

    public void MoveNext<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        Step(ref stateMachine);

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod<TStateMachine, NoResult>.Suspend(ref stateMachine, ref _task));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion
        where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod<TStateMachine, NoResult>.Suspend(ref stateMachine, ref _task));

    public void Complete() => _task = null;

    /// <summary>
    /// Runs a state machine to its next await. What it does to the thread's contexts stays inside it.
    /// </summary>
    internal static void Step<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        using var scope = new ExecutionContext.Scope(Thread.CurrentThread);
        stateMachine.MoveNext();
    }
}
