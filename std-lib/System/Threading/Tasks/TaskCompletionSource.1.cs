namespace System.Threading.Tasks;

/// <summary>Completes a task by hand.</summary>
public class TaskCompletionSource<TResult>
{
    public TaskCompletionSource() => Task = new Task<TResult>();

    public TaskCompletionSource(object? state) : this(state, TaskCreationOptions.None)
    {
    }

    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions)
    {
    }

    public TaskCompletionSource(object? state, TaskCreationOptions creationOptions)
    {
        const TaskCreationOptions Allowed =
            TaskCreationOptions.AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously;
        if ((creationOptions & ~Allowed) != 0)
            Throw.OutOfRange(nameof(creationOptions));

        Task = new Task<TResult>(state, creationOptions);
    }

    public Task<TResult> Task { get; }

    public void SetResult(TResult result) => RequireFirst(TrySetResult(result));

    public void SetException(Exception exception) => RequireFirst(TrySetException(exception));

    public void SetException(IEnumerable<Exception> exceptions) => RequireFirst(TrySetException(exceptions));

    public void SetCanceled() => RequireFirst(TrySetCanceled());

    public void SetCanceled(CancellationToken cancellationToken) => RequireFirst(TrySetCanceled(cancellationToken));

    public bool TrySetResult(TResult result) => Task.TrySetResult(result);

    public bool TrySetException(Exception exception)
    {
        Require.NotNull(exception, nameof(exception));
        return Task.TrySetException(exception);
    }

    public bool TrySetException(IEnumerable<Exception> exceptions) => Task.TrySetException(exceptions);

    public bool TrySetCanceled() => TrySetCanceled(default);

    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken);

    public void SetFromTask(Task<TResult> completedTask) => RequireFirst(TryFollow(completedTask));

    public bool TrySetFromTask(Task<TResult> completedTask) => TryFollow(completedTask);

    internal bool TryFollow(Task completedTask)
    {
        Require.NotNull(completedTask, nameof(completedTask));
        if (!completedTask.IsCompleted)
            Throw.Argument("The task has not completed.", nameof(completedTask));

        return Task.TryFollow(completedTask);
    }

    internal static void RequireFirst(bool wasFirst)
    {
        if (!wasFirst)
            throw new InvalidOperationException("The task has already completed.");
    }
}
