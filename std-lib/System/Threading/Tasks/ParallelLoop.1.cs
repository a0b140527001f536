namespace System.Threading.Tasks;

/// <summary>A parallel loop over items, which threads claim a chunk at a time.</summary>
internal sealed class ParallelLoop<T> : ParallelLoop
{
    private readonly IDisposable _resource;
    private readonly Claim _claim;

    public ParallelLoop(ParallelOptions options, Delegate body, IDisposable resource, Claim claim) : base(options)
    {
        Require.NotNull(body, nameof(body));
        _resource = resource;
        _claim = claim;
    }

    /// <summary>Takes the next range of iterations, if any is left.</summary>
    public delegate bool Claim(out long start, out long end, out Func<long, T> itemAt);

    public ParallelLoopResult Run(Action<T, ParallelLoopState, long> body)
    {
        using (_resource)
            return Share(() => Iterate(body));
    }

    public ParallelLoopResult Run<TLocal>(
        Func<TLocal> localInit, Func<T, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        Require.NotNull(localInit, nameof(localInit));
        Require.NotNull(localFinally, nameof(localFinally));
        void Work()
        {
            TLocal local = localInit();
            try
            {
                Iterate((item, state, index) => local = body(item, state, index, local));
            }
            finally
            {
                localFinally(local);
            }
        }

        using (_resource)
            return Share(Work);
    }

    private void Iterate(Action<T, ParallelLoopState, long> body)
    {
        var state = new ParallelLoopState(this);
        while (_claim(out long start, out long end, out Func<long, T> itemAt))
        {
            for (long index = start; index < end; index++)
            {
                if (Skips(index))
                    return;

                state.Iteration = index;
                body(itemAt(index), state, index);
            }
        }
    }
}
