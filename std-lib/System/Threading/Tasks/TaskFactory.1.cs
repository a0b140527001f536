namespace System.Threading.Tasks;

/// <summary>Starts tasks that have results, with defaults for their options.</summary>
public class TaskFactory<TResult>
{
    public TaskFactory()
    {
    }

    public TaskFactory(CancellationToken cancellationToken) => CancellationToken = cancellationToken;

    public TaskFactory(TaskScheduler? scheduler) => Scheduler = scheduler;

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null)
    {
    }

    public TaskFactory(
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions,
        TaskScheduler? scheduler)
    {
        CancellationToken = cancellationToken;
        CreationOptions = creationOptions;
        ContinuationOptions = continuationOptions;
        Scheduler = scheduler;
    }

    public CancellationToken CancellationToken { get; }

    public TaskCreationOptions CreationOptions { get; }

    public TaskContinuationOptions ContinuationOptions { get; }

    public TaskScheduler? Scheduler { get; }

    public Task<TResult> StartNew(Func<TResult> function) =>
        StartNew(function, CancellationToken, CreationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, CreationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(
        Func<TResult> function,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, cancellationToken, creationOptions), scheduler);

    public Task<TResult> StartNew(Func<object?, TResult> function, object? state) =>
        StartNew(function, state, CancellationToken, CreationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(
        Func<object?, TResult> function, object? state, CancellationToken cancellationToken) =>
        StartNew(function, state, cancellationToken, CreationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(
        Func<object?, TResult> function, object? state, TaskCreationOptions creationOptions) =>
        StartNew(function, state, CancellationToken, creationOptions, Scheduler ?? TaskScheduler.Current);

    public Task<TResult> StartNew(
        Func<object?, TResult> function,
        object? state,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, state, cancellationToken, creationOptions), scheduler);
}
