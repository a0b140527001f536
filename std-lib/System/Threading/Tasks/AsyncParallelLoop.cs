namespace System.Threading.Tasks;

/// <summary>Runs an async body for each item, a limited number at a time. A failure cancels the rest.</summary>
internal sealed class AsyncParallelLoop<T>
{
    private readonly IEnumerator<T> _items;
    private readonly Func<T, CancellationToken, ValueTask> _body;
    private readonly CancellationToken _outerToken;
    private readonly CancellationTokenSource _cancellation;
    private readonly int _mostWorkers;
    private readonly List<Exception> _failures = new();
    private readonly Task<NoResult> _task = new();
    private int _started = 1;
    private int _running = 1;

    public AsyncParallelLoop(
        IEnumerable<T> source, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(parallelOptions, nameof(parallelOptions));
        Require.NotNull(body, nameof(body));
        _items = source.GetEnumerator();
        _body = body;
        _outerToken = parallelOptions.CancellationToken;
        _cancellation = CancellationTokenSource.CreateLinkedTokenSource(_outerToken);
        _mostWorkers = parallelOptions.MaxDegreeOfParallelism > 0
            ? parallelOptions.MaxDegreeOfParallelism
            : Environment.ProcessorCount;
    }

    public Task Start()
    {
        Task.Run(() => Work(default));
        return _task;
    }

    /// <summary>Goes on from the body that this worker last started, until one has to be waited for.</summary>
    private void Work(ValueTask pending)
    {
        try
        {
            while (pending.IsCompleted)
            {
                pending.EndAwait();
                if (!TryTake(out T item))
                {
                    Retire();
                    return;
                }

                pending = _body(item, _cancellation.Token);
            }

            pending.OnCompleted(() => Work(pending), false, true);
        }
        catch (Exception failure)
        {
            lock (_failures)
                _failures.Add(failure);
            _cancellation.Cancel();
            Retire();
        }
    }

    private bool TryTake(out T item)
    {
        lock (_items)
        {
            bool hasItem = !_cancellation.IsCancellationRequested && _items.MoveNext();
            item = hasItem ? _items.Current : default;
            if (hasItem && _started < _mostWorkers)
            {
                _started++;
                Interlocked.Increment(ref _running);
                Start();
            }

            return hasItem;
        }
    }

    private void Retire()
    {
        if (Interlocked.Decrement(ref _running) > 0)
            return;

        _items.Dispose();
        _cancellation.Dispose();
        List<Exception> faults = _failures.FindAll(static failure => failure is not OperationCanceledException);
        if (faults.Count > 0)
            _task.TrySetException(faults);
        else if (_cancellation.IsCancellationRequested)
            _task.TrySetCanceled(_outerToken);
        else
            _task.TrySetResult(default);
    }
}
