namespace System.Threading.Tasks;

/// <summary>Promises that wait their turn for something. Its owner locks around every call.</summary>
/// <remarks>
/// The promises run their continuations elsewhere, so completing one under that lock runs no code of the program's.
/// </remarks>
internal sealed class WaiterQueue<T>
{
    private readonly Queue<Task<T>> _waiters = new();

    public bool IsAwaited => DropAbandoned() > 0;

    /// <summary>A waiter, which the token can cancel, and whose result is the default if its time runs out.</summary>
    public Task<T> Add(CancellationToken token, int milliseconds = Timeout.Infinite, object state = null)
    {
        DropAbandoned();
        var waiter = new Task<T>(state, TaskCreationOptions.RunContinuationsAsynchronously);
        _waiters.Enqueue(waiter);
        waiter.CancelWith(token);
        waiter.After(milliseconds, static task => ((Task<T>)task).TrySetResult(default));
        return waiter;
    }

    public bool TryCompleteFirst(T result) => CompleteFirst(result) != null;

    /// <summary>Completes the first waiter that has not given up, and returns it.</summary>
    public Task<T> CompleteFirst(T result)
    {
        while (_waiters.TryDequeue(out Task<T> waiter))
        {
            if (waiter.TrySetResult(result))
                return waiter;
        }

        return null;
    }

    public void CompleteAll(T result, Exception failure)
    {
        while (_waiters.TryDequeue(out Task<T> waiter))
            _ = failure == null ? waiter.TrySetResult(result) : waiter.TrySetThrown(failure);
    }

    /// <summary>Removes from the front the waiters that have given up, and returns how many are left.</summary>
    private int DropAbandoned()
    {
        while (_waiters.Count > 0 && _waiters.Peek().IsCompleted)
            _waiters.Dequeue();

        return _waiters.Count;
    }
}
