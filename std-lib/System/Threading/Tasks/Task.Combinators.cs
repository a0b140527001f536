using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

// Tasks that are made from values, from time, and from other tasks.
public partial class Task
{
    public static Task<TResult> FromResult<TResult>(TResult result) => new(result);

    public static Task FromException(Exception exception) => FromException<NoResult>(exception);

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        Require.NotNull(exception, nameof(exception));
        var task = new Task<TResult>();
        task.TrySetException(exception);
        return task;
    }

    public static Task FromCanceled(CancellationToken cancellationToken) => FromCanceled<NoResult>(cancellationToken);

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken)
    {
        if (!cancellationToken.IsCancellationRequested)
            Throw.OutOfRange(nameof(cancellationToken));

        var task = new Task<TResult>();
        task.TrySetCanceled(cancellationToken);
        return task;
    }

    public static YieldAwaitable Yield() => default;

    public static Task Delay(TimeSpan delay) => Delay(delay, CancellationToken.None);

    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        Delay(Timeout.ToMilliseconds(delay, nameof(delay)), cancellationToken);

    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken)
    {
        Require.InRange(millisecondsDelay, Timeout.Infinite, int.MaxValue, nameof(millisecondsDelay));
        if (millisecondsDelay == 0 && !cancellationToken.IsCancellationRequested)
            return CompletedTask;

        var delay = new Task<NoResult>();
        delay.CancelWith(cancellationToken);
        delay.After(millisecondsDelay, static task => ((Task<NoResult>)task).TrySetResult(default));
        return delay;
    }

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider) => Delay(delay, timeProvider, default);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        if (delay == TimeSpan.Zero)
            return Delay(0, cancellationToken);

        var waiting = new Task<NoResult>();
        waiting.CancelWith(cancellationToken);
        waiting.After(delay, timeProvider, () => waiting.TrySetResult(default));
        return waiting;
    }

    public Task WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);

    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Limit<NoResult>(timeout, cancellationToken);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider) => WaitAsync(timeout, timeProvider, default);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        Limit<NoResult>(timeout, timeProvider, cancellationToken);

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);

    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());

    public static Task WhenAll(IEnumerable<Task> tasks) => Join(Snapshot(tasks), static _ => default(NoResult));

    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) =>
        WhenAll((IEnumerable<Task<TResult>>)tasks);

    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Join(Snapshot(tasks), static all => Array.ConvertAll(all, static task => task.Result));

    public static Task<Task> WhenAny(Task task1, Task task2) => First(new[] { task1, task2 });

    public static Task<Task> WhenAny(params Task[] tasks) => First(tasks);

    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => First(tasks.ToArray());

    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => First(tasks);

    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        First(new[] { task1, task2 });

    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => First(tasks);

    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        First(tasks.ToArray());

    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => First(tasks);

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => Each(tasks);

    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => Each(tasks.ToArray());

    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => Each(tasks);

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) => Each(tasks);

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        Each(tasks.ToArray());

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) => Each(tasks);

    /// <summary>Lets a token cancel this task, until it starts to run or completes.</summary>
    internal void CancelWith(CancellationToken token)
    {
        if (!token.CanBeCanceled)
            return;

        More.Token = token;
        More.Registration = token.UnsafeRegister(static task => ((Task)task).CancelUnlessStarted(), this);
    }

    /// <summary>Gives this promise to <paramref name="onTimeout"/> after a time, unless it completes first.</summary>
    internal void After(int milliseconds, Action<object> onTimeout)
    {
        if (milliseconds == Timeout.Infinite || IsCompleted)
            return;

        bool runsNothingInline = Has(TaskCreationOptions.RunContinuationsAsynchronously);
        More.Timer = new TimerQueue.Entry(onTimeout, this) { RunsOnTimerThread = runsNothingInline };
        More.Timer.Schedule(milliseconds);
    }

    private void After(TimeSpan delay, TimeProvider clock, Action action)
    {
        ITimer timer = clock.CreateTimer(_ => action(), null, delay, Timeout.InfiniteTimeSpan);
        Then(_ => timer.Dispose());
    }

    private protected Task<TResult> Limit<TResult>(TimeSpan timeout, CancellationToken token)
    {
        int milliseconds = Timeout.ToMilliseconds(timeout);
        var limited = new Task<TResult>();
        ITaskContinuation link = Then(limited.Follow);
        limited.Then(_ => RemoveContinuation(link));
        limited.CancelWith(token);
        limited.After(milliseconds, static task => ((Task)task).TrySetException(new TimeoutException()));
        return limited;
    }

    private protected Task<TResult> Limit<TResult>(TimeSpan timeout, TimeProvider clock, CancellationToken token)
    {
        Task<TResult> limited = Limit<TResult>(Timeout.InfiniteTimeSpan, token);
        limited.After(timeout, clock, () => limited.TrySetException(new TimeoutException()));
        return limited;
    }

    private static TTask[] Snapshot<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        Require.NotNull(tasks, nameof(tasks));
        TTask[] all = new List<TTask>(tasks).ToArray();
        return Array.IndexOf(all, null) < 0
            ? all
            : throw new ArgumentException("One of the tasks is null.", nameof(tasks));
    }

    /// <summary>Calls <paramref name="action"/> once every task has completed.</summary>
    private static void AfterAll(Task[] tasks, Action action)
    {
        int pending = tasks.Length + 1;
        Action<Task> arrive = _ =>
        {
            if (Interlocked.Decrement(ref pending) == 0)
                action();
        };
        foreach (Task task in tasks)
            task.Then(arrive);
        arrive(null);
    }

    private static Task<TResult> Join<TTask, TResult>(TTask[] tasks, Func<TTask[], TResult> collect) where TTask : Task
    {
        var all = new Task<TResult>();
        AfterAll(tasks, () =>
        {
            var failures = new List<ExceptionDispatchInfo>();
            foreach (Task task in Array.FindAll(tasks, static each => each.IsFaulted))
                failures.AddRange(task._details.Observe());

            if (failures.Count > 0)
                all.TryEnd(TaskStatus.Faulted, failures, default);
            else if (Array.Find(tasks, static task => task.IsCanceled) is Task canceled)
                all.TryEndLike(canceled);
            else
                all.TrySetResult(collect(tasks));
        });
        return all;
    }

    private static Task<TTask> First<TTask>(IEnumerable<TTask> source) where TTask : Task
    {
        TTask[] tasks = Snapshot(source);
        if (tasks.Length == 0)
            Throw.Argument("There is no task to wait for.", nameof(tasks));
        if (Array.Find(tasks, static task => task.IsCompleted) is TTask completed)
            return FromResult(completed);

        var first = new Task<TTask>();
        Action<Task> win = task => first.TrySetResult((TTask)task);
        ITaskContinuation[] links = Array.ConvertAll(tasks, task => task.Then(win));
        // A task that outlives many races would otherwise collect a continuation for each.
        first.Then(_ =>
        {
            for (int i = 0; i < tasks.Length; i++)
                tasks[i].RemoveContinuation(links[i]);
        });
        return first;
    }

    private static IAsyncEnumerable<TTask> Each<TTask>(IEnumerable<TTask> source) where TTask : Task
    {
        TTask[] tasks = Snapshot(source);
        Channels.Channel<TTask> completed = Channels.Channel.CreateUnbounded<TTask>();
        foreach (TTask task in tasks)
            task.Then(each => completed.Writer.TryWrite((TTask)each));
        AfterAll(tasks, () => completed.Writer.Complete());
        return completed.Reader.ReadAllAsync();
    }
}
