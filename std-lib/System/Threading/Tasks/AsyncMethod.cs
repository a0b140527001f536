namespace System.Threading.Tasks;

/// <summary>An async method's task, which also holds its state machine once that has to leave the stack.</summary>
internal sealed class AsyncMethod<TStateMachine, TResult> : Task<TResult>, IAsyncMethod
    where TStateMachine : IAsyncStateMachine
{
    private TStateMachine _stateMachine;

    public bool IsAwait => true;

    /// <summary>
    /// Prepares for an await, and returns what resumes the method. <paramref name="task"/> is inside the state machine.
    /// </summary>
    public static Action Suspend(ref TStateMachine stateMachine, ref Task<TResult> task)
    {
        if (task is not AsyncMethod<TStateMachine, TResult> method)
        {
            method = new AsyncMethod<TStateMachine, TResult>();
            method._action = new Action(method.Resume);
            // This comes first, so that the copy's builder has the task too.
            task ??= method;
            method._stateMachine = stateMachine;
        }

        method.Context = ExecutionContext.ForFlow();
        return Unsafe.As<Action>(method._action);
    }

    public void OnCompleted(bool mayInline)
    {
        if (mayInline && Resumption.CurrentPlace == null)
            Resume();
        else
            Workers.Enqueue(this, true);
    }

    private protected override void ExecuteOnPool() => Resume();

    private void Resume()
    {
        using (new ExecutionContext.Scope(Context))
            _stateMachine.MoveNext();
        // A finished task may be kept for long, and should not keep the method's locals.
        if (IsCompleted)
            _stateMachine = default;
    }
}
