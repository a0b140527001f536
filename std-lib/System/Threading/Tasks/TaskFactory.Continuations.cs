namespace System.Threading.Tasks;

// Tasks that follow all or any of several others.
public partial class TaskFactory
{
    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction, CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationAction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll(
        Task[] tasks, Action<Task[]> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll(
        Task[] tasks,
        Action<Task[]> continuationAction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAll(tasks).ContinueWith(
            _ => continuationAction(tasks), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationAction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationAction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAll(tasks).ContinueWith(
            _ => continuationAction(tasks), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationFunction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks,
        Func<Task[], TResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAll(tasks).ContinueWith(
            _ => continuationFunction(tasks), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        ContinueWhenAll(tasks, continuationFunction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAll(tasks, continuationFunction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAll(tasks).ContinueWith(
            _ => continuationFunction(tasks), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction, CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationAction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny(
        Task[] tasks, Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny(
        Task[] tasks,
        Action<Task> continuationAction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAny(tasks).ContinueWith(
            first => continuationAction(first.Result), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationAction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationAction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks,
        Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAny(tasks).ContinueWith(
            first => continuationAction(first.Result), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationFunction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks,
        Func<Task, TResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAny(tasks).ContinueWith(
            first => continuationFunction(first.Result), cancellationToken, Unconditional(continuationOptions), scheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        ContinueWhenAny(tasks, continuationFunction, cancellationToken, ContinuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        ContinueWhenAny(tasks, continuationFunction, CancellationToken, continuationOptions, EffectiveScheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks,
        Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Task.WhenAny(tasks).ContinueWith(
            first => continuationFunction(first.Result), cancellationToken, Unconditional(continuationOptions), scheduler);

    // Several tasks have no one outcome for a condition to test.
    private static TaskContinuationOptions Unconditional(TaskContinuationOptions continuationOptions) =>
        (continuationOptions & (TaskContinuationOptions.NotOnRanToCompletion
            | TaskContinuationOptions.OnlyOnRanToCompletion)) == 0
            ? continuationOptions
            : throw new ArgumentOutOfRangeException(nameof(continuationOptions));
}
