namespace System.Threading.Tasks;

/// <summary>Presents a task as the result of a <c>Begin</c> method.</summary>
public static class TaskToAsyncResult
{
    public static IAsyncResult Begin(Task task, AsyncCallback? callback, object? state)
    {
        Require.NotNull(task, nameof(task));
        var result = new Result(task, state);
        if (callback != null && result.CompletedSynchronously)
            callback(result);
        else if (callback != null)
            task.ConfigureAwait(false).GetAwaiter().OnCompleted(() => callback(result));

        return result;
    }

    public static void End(IAsyncResult asyncResult) => Unwrap(asyncResult).GetAwaiter().GetResult();

    public static TResult End<TResult>(IAsyncResult asyncResult) =>
        Unwrap<TResult>(asyncResult).GetAwaiter().GetResult();

    public static Task Unwrap(IAsyncResult asyncResult) => (asyncResult as Result)?.Task ?? throw Foreign();

    public static Task<TResult> Unwrap<TResult>(IAsyncResult asyncResult) =>
        Unwrap(asyncResult) as Task<TResult> ?? throw Foreign();

    private static Exception Foreign() =>
        new ArgumentException("The result comes from another operation.", "asyncResult");

    private sealed class Result(Task task, object state) : IAsyncResult
    {
        public Task Task { get; } = task;

        public object? AsyncState => state;

        public bool CompletedSynchronously { get; } = task.IsCompleted;

        public bool IsCompleted => Task.IsCompleted;

        public WaitHandle AsyncWaitHandle => ((IAsyncResult)Task).AsyncWaitHandle;
    }
}
