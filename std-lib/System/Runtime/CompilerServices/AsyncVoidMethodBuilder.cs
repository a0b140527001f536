using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

/// <summary>Drives an async method that returns nothing.</summary>
public struct AsyncVoidMethodBuilder
{
    private Task<NoResult> _task;
    private SynchronizationContext _context;

    public static AsyncVoidMethodBuilder Create()
    {
        SynchronizationContext context = SynchronizationContext.Current;
        context?.OperationStarted();
        return new AsyncVoidMethodBuilder { _context = context };
    }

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

    public void SetResult() => _context?.OperationCompleted();

    /// <summary>
    /// Nobody can await the method, so its exception is thrown again on its context, or else on the pool.
    /// </summary>
    public void SetException(Exception exception)
    {
        (_context ?? new SynchronizationContext()).Post(
            static failure => ((ExceptionDispatchInfo)failure).Throw(), ExceptionDispatchInfo.Capture(exception));
        SetResult();
    }
}
