namespace System.Threading.Tasks;

/// <summary>Starts tasks, with defaults for their options.</summary>
public partial class TaskFactory
{
    internal static readonly TaskFactory Default = new();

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

    private TaskScheduler EffectiveScheduler => Scheduler ?? TaskScheduler.Current;

    public Task StartNew(Action action) =>
        StartNew(action, CancellationToken, CreationOptions, EffectiveScheduler);

    public Task StartNew(Action action, CancellationToken cancellationToken) =>
        StartNew(action, cancellationToken, CreationOptions, EffectiveScheduler);

    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        StartNew(action, CancellationToken, creationOptions, EffectiveScheduler);

    public Task StartNew(
        Action action,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task(action, cancellationToken, creationOptions), scheduler);

    public Task StartNew(Action<object?> action, object? state) =>
        StartNew(action, state, CancellationToken, CreationOptions, EffectiveScheduler);

    public Task StartNew(Action<object?> action, object? state, CancellationToken cancellationToken) =>
        StartNew(action, state, cancellationToken, CreationOptions, EffectiveScheduler);

    public Task StartNew(Action<object?> action, object? state, TaskCreationOptions creationOptions) =>
        StartNew(action, state, CancellationToken, creationOptions, EffectiveScheduler);

    public Task StartNew(
        Action<object?> action,
        object? state,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task(action, state, cancellationToken, creationOptions), scheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function) =>
        StartNew(function, CancellationToken, CreationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, CreationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(
        Func<TResult> function,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, cancellationToken, creationOptions), scheduler);

    public Task<TResult> StartNew<TResult>(Func<object?, TResult> function, object? state) =>
        StartNew(function, state, CancellationToken, CreationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(
        Func<object?, TResult> function, object? state, CancellationToken cancellationToken) =>
        StartNew(function, state, cancellationToken, CreationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(
        Func<object?, TResult> function, object? state, TaskCreationOptions creationOptions) =>
        StartNew(function, state, CancellationToken, creationOptions, EffectiveScheduler);

    public Task<TResult> StartNew<TResult>(
        Func<object?, TResult> function,
        object? state,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Launch(new Task<TResult>(function, state, cancellationToken, creationOptions), scheduler);
}
