namespace System.Threading.Tasks;

/// <summary>What the threads of one parallel loop share: whether to go on, and how it ends.</summary>
internal abstract class ParallelLoop
{
    // Enough chunks that threads which are given slow iterations do not finish long after the rest.
    private const int ChunksPerProcessor = 16;

    private readonly ParallelOptions _options;
    private readonly List<Task> _helpers = new();
    private readonly List<Exception> _failures = new();
    // Iterations above this are skipped.
    private long _limit = long.MaxValue;

    protected ParallelLoop(ParallelOptions parallelOptions)
    {
        Require.NotNull(parallelOptions, nameof(parallelOptions));
        _options = parallelOptions;
    }

    public bool IsStopped { get; private set; }

    public bool IsExceptional => _failures.Count > 0;

    public long? LowestBreakIteration { get; private set; }

    public static ParallelLoop<long> Over(long from, long to, ParallelOptions options, Delegate body) =>
        OverRange(from, to, options, body, static index => index);

    public static ParallelLoop<T> Over<T>(IEnumerable<T> source, ParallelOptions options, Delegate body)
    {
        Require.NotNull(source, nameof(source));
        if (source is IList<T> list)
            return OverRange(0, list.Count, options, body, index => list[(int)index]);

        IEnumerator<T> items = source.GetEnumerator();
        long count = 0;
        return new ParallelLoop<T>(options, body, items, (out long start, out long end, out Func<long, T> itemAt) =>
        {
            lock (items)
            {
                bool hasItem = items.MoveNext();
                T item = hasItem ? items.Current : default;
                start = count;
                end = ++count;
                itemAt = _ => item;
                return hasItem;
            }
        });
    }

    public bool Skips(long iteration) => iteration > Volatile.Read(ref _limit);

    public void Stop()
    {
        lock (_failures)
        {
            if (LowestBreakIteration != null)
                throw new InvalidOperationException("A loop cannot be stopped after a break.");

            IsStopped = true;
            SkipAll();
        }
    }

    public void Break(long iteration)
    {
        lock (_failures)
        {
            if (IsStopped)
                throw new InvalidOperationException("A loop that was stopped cannot break.");

            LowestBreakIteration = Math.Min(LowestBreakIteration ?? iteration, iteration);
            _limit = Math.Min(_limit, iteration);
        }
    }

    /// <summary>Runs <paramref name="work"/> on this thread, and on as many others as turn out to be free.</summary>
    protected ParallelLoopResult Share(Action work)
    {
        CancellationToken token = _options.CancellationToken;
        token.ThrowIfCancellationRequested();
        using (token.UnsafeRegister(static loop => ((ParallelLoop)loop).SkipAll(), this))
        {
            var unwanted = new CancellationTokenSource();
            Participate(work, 1, unwanted.Token);
            unwanted.Cancel();
            for (int i = 0; Helper(i) is Task helper; i++)
                helper.Block(default, default);
        }

        if (!_failures.TrueForAll(
            failure => failure is OperationCanceledException canceled && canceled.CancellationToken == token))
            throw new AggregateException(_failures);
        token.ThrowIfCancellationRequested();
        if (IsExceptional)
            throw new AggregateException(_failures);

        return new() { IsCompleted = _limit == long.MaxValue, LowestBreakIteration = LowestBreakIteration };
    }

    private static ParallelLoop<T> OverRange<T>(
        long from, long to, ParallelOptions options, Delegate body, Func<long, T> at)
    {
        ulong length = to > from ? (ulong)(to - from) : 0, claimed = 0;
        ulong chunk = Math.Max(1, length / (ulong)(ChunksPerProcessor * Workers.Minimum));
        return new ParallelLoop<T>(options, body, null, (out long start, out long end, out Func<long, T> itemAt) =>
        {
            ulong offset = Interlocked.Add(ref claimed, chunk) - chunk;
            start = from + (long)offset;
            end = start + (long)Math.Min(chunk, length - offset);
            itemAt = at;
            return offset < length;
        });
    }

    private void SkipAll() => Volatile.Write(ref _limit, long.MinValue);

    private Task Helper(int index)
    {
        lock (_helpers)
            return index < _helpers.Count ? _helpers[index] : null;
    }

    /// <summary>Each participant queues the next, so there are only ever as many as the pool has threads for.</summary>
    private void Participate(Action work, int number, CancellationToken unwanted)
    {
        if ((uint)number < (uint)_options.MaxDegreeOfParallelism)
        {
            var helper = new Task(() => Participate(work, number + 1, unwanted), unwanted);
            lock (_helpers)
                _helpers.Add(helper);
            Task.Launch(helper, _options.TaskScheduler ?? TaskScheduler.Current);
        }

        try
        {
            work();
        }
        catch (Exception failure)
        {
            lock (_failures)
                _failures.Add(failure);
            SkipAll();
        }
    }
}
