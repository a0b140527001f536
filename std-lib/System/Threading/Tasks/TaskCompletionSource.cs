namespace System.Threading.Tasks;

/// <summary>Completes by hand a task that has no result.</summary>
public class TaskCompletionSource
{
    private readonly TaskCompletionSource<NoResult> _source;

    public TaskCompletionSource() : this(null, TaskCreationOptions.None)
    {
    }

    public TaskCompletionSource(object? state) : this(state, TaskCreationOptions.None)
    {
    }

    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions)
    {
    }

    public TaskCompletionSource(object? state, TaskCreationOptions creationOptions) =>
        _source = new(state, creationOptions);

    public Task Task => _source.Task;

    public void SetResult() => _source.SetResult(default);

    public void SetException(Exception exception) => _source.SetException(exception);

    public void SetException(IEnumerable<Exception> exceptions) => _source.SetException(exceptions);

    public void SetCanceled() => _source.SetCanceled();

    public void SetCanceled(CancellationToken cancellationToken) => _source.SetCanceled(cancellationToken);

    public void SetFromTask(Task completedTask) =>
        TaskCompletionSource<NoResult>.RequireFirst(TrySetFromTask(completedTask));

    public bool TrySetFromTask(Task completedTask) => _source.TryFollow(completedTask);

    public bool TrySetResult() => _source.TrySetResult(default);

    public bool TrySetException(Exception exception) => _source.TrySetException(exception);

    public bool TrySetException(IEnumerable<Exception> exceptions) => _source.TrySetException(exceptions);

    public bool TrySetCanceled() => _source.TrySetCanceled();

    public bool TrySetCanceled(CancellationToken cancellationToken) => _source.TrySetCanceled(cancellationToken);
}
