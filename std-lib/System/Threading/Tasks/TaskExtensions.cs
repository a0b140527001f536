namespace System.Threading.Tasks;

/// <summary>Flattens a task that produces a task.</summary>
public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task)
    {
        Require.NotNull(task, nameof(task));
        return Task<NoResult>.Unwrap(task, false);
    }

    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task)
    {
        Require.NotNull(task, nameof(task));
        return Task<TResult>.Unwrap(task, false);
    }

    /// <summary>What <c>return await next(await task);</c> does.</summary>
    internal static Task<TResult> Bind<T, TResult>(this Task<T> task, Func<T, Task<TResult>> next)
    {
        const TaskContinuationOptions Inline = TaskContinuationOptions.ExecuteSynchronously;
        var started = task.ContinueWith(_ => next(task.AwaitedResult()), default, Inline, TaskScheduler.Default);
        return Task<TResult>.Unwrap(started, true);
    }
}
