namespace System.Threading;

/// <summary>An event that is set when it has been signaled a number of times.</summary>
public class CountdownEvent : IDisposable
{
    private readonly ManualResetEventSlim _done = new();
    private volatile int _count;

    public CountdownEvent(int initialCount) => Reset(initialCount);

    public int CurrentCount => _count;

    public int InitialCount { get; private set; }

    public bool IsSet => _count == 0;

    public WaitHandle WaitHandle => _done.WaitHandle;

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        Require.InRange(signalCount, 1, int.MaxValue, nameof(signalCount));
        lock (_done)
        {
            if (signalCount > _count)
                throw new InvalidOperationException("The count would go below zero.");

            return SetCount(_count - signalCount);
        }
    }

    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        if (!TryAddCount(signalCount))
            throw new InvalidOperationException("The event is already set.");
    }

    public bool TryAddCount() => TryAddCount(1);

    public bool TryAddCount(int signalCount)
    {
        Require.InRange(signalCount, 1, int.MaxValue, nameof(signalCount));
        lock (_done)
        {
            if (signalCount > int.MaxValue - _count)
                throw new InvalidOperationException("The count would overflow.");

            return !IsSet && !SetCount(_count + signalCount);
        }
    }

    public void Reset() => Reset(InitialCount);

    public void Reset(int count)
    {
        InitialCount = (int)Require.NotNegative(count, nameof(count));
        lock (_done)
        {
            _done.Reset();
            SetCount(count);
        }
    }

    public void Wait() => _done.Wait();

    public void Wait(CancellationToken cancellationToken) => _done.Wait(cancellationToken);

    public bool Wait(TimeSpan timeout) => _done.Wait(timeout);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => _done.Wait(timeout, cancellationToken);

    public bool Wait(int millisecondsTimeout) => _done.Wait(millisecondsTimeout);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        _done.Wait(millisecondsTimeout, cancellationToken);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) => _done.Dispose();

    private bool SetCount(int count)
    {
        _count = count;
        if (count == 0)
            _done.Set();

        return count == 0;
    }
}
