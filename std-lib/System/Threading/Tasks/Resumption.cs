namespace System.Threading.Tasks;

/// <summary>The rest of an async method, or any callback of an awaiter, together with where it must run.</summary>
internal sealed class Resumption : ITaskContinuation, IThreadPoolWorkItem
{
    private readonly Action _action;
    // A synchronization context, a task scheduler, or null for the thread pool.
    private readonly object _place;

    private Resumption(Action action, object place)
    {
        _action = action;
        _place = place;
    }

    public bool IsAwait => true;

    /// <summary>Where an await on this thread has to resume.</summary>
    public static object CurrentPlace
    {
        get
        {
            SynchronizationContext context = SynchronizationContext.Current;
            return context != null && context.GetType() != typeof(SynchronizationContext)
                ? context
                : (object)Task.CurrentScheduler;
        }
    }

    public static ConfigureAwaitOptions OptionsFor(bool keepsPlace) =>
        keepsPlace ? ConfigureAwaitOptions.ContinueOnCapturedContext : ConfigureAwaitOptions.None;

    public static void Await(Task task, Action continuation, bool keepsPlace, bool flowsContext) =>
        task.AddContinuation(For(continuation, keepsPlace, flowsContext), false);

    public static ITaskContinuation For(Action continuation, bool keepsPlace, bool flowsContext)
    {
        Require.NotNull(continuation, nameof(continuation));
        object place = keepsPlace ? CurrentPlace : null;
        if (flowsContext)
            return new Resumption(InCurrentContext(continuation), place);

        // An async method's task is its own continuation.
        return place == null && continuation.Target is IAsyncMethod method
            ? method
            : new Resumption(continuation, place);
    }

    public void OnCompleted(bool mayInline)
    {
        if (mayInline && CurrentPlace == _place)
            _action();
        else if (_place is SynchronizationContext context)
            context.Post(static action => ((Action)action)(), _action);
        else if (_place is TaskScheduler scheduler)
            Task.Launch(new Task(_action), scheduler);
        else
            Workers.Enqueue(this, true);
    }

    public void Execute() => _action();

    private static Action InCurrentContext(Action action)
    {
        ExecutionContext context = ExecutionContext.ForFlow();
        return () =>
        {
            using var scope = new ExecutionContext.Scope(context);
            action();
        };
    }
}
