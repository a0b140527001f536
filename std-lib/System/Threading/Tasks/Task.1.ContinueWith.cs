namespace System.Threading.Tasks;

// Tasks that start when this one completes.
public partial class Task<TResult>
{
    public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
        ContinueWith(continuationAction, default, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, default, default, scheduler);

    public Task ContinueWith(
        Action<Task<TResult>> continuationAction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        Require.NotNull(continuationAction, nameof(continuationAction));
        Action run = () => continuationAction(this);
        return ChainAction(run, null, cancellationToken, continuationOptions, scheduler);
    }

    public Task ContinueWith(Action<Task<TResult>, object?> continuationAction, object? state) =>
        ContinueWith(continuationAction, state, default, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object?> continuationAction, object? state, CancellationToken cancellationToken) =>
        ContinueWith(continuationAction, state, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object?> continuationAction, object? state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationAction, state, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object?> continuationAction, object? state, TaskScheduler scheduler) =>
        ContinueWith(continuationAction, state, default, default, scheduler);

    public Task ContinueWith(
        Action<Task<TResult>, object?> continuationAction,
        object? state,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        Require.NotNull(continuationAction, nameof(continuationAction));
        Action run = () => continuationAction(this, state);
        return ChainAction(run, state, cancellationToken, continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        ContinueWith(continuationFunction, default, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        Require.NotNull(continuationFunction, nameof(continuationFunction));
        Func<TNewResult> run = () => continuationFunction(this);
        return ChainFunction(run, null, cancellationToken, continuationOptions, scheduler);
    }

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object?, TNewResult> continuationFunction, object? state) =>
        ContinueWith(continuationFunction, state, default, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object?, TNewResult> continuationFunction,
        object? state,
        CancellationToken cancellationToken) =>
        ContinueWith(continuationFunction, state, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object?, TNewResult> continuationFunction,
        object? state,
        TaskContinuationOptions continuationOptions) =>
        ContinueWith(continuationFunction, state, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object?, TNewResult> continuationFunction, object? state, TaskScheduler scheduler) =>
        ContinueWith(continuationFunction, state, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object?, TNewResult> continuationFunction,
        object? state,
        CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler)
    {
        Require.NotNull(continuationFunction, nameof(continuationFunction));
        Func<TNewResult> run = () => continuationFunction(this, state);
        return ChainFunction(run, state, cancellationToken, continuationOptions, scheduler);
    }
}
