using System.Threading.Tasks;

namespace System.Threading;

/// <summary>Calls a method on the thread pool after a time, and perhaps at intervals after that.</summary>
public sealed class Timer : MarshalByRefObject, ITimer
{
    private readonly ExecutionContext _context = ExecutionContext.ForFlow();
    private readonly TimerCallback _callback;
    private readonly TimerQueue.Entry _entry;
    private volatile bool _isDisposed;

    public Timer(TimerCallback callback) : this(callback, null, Timeout.Infinite, Timeout.Infinite) =>
        _entry = new TimerQueue.Entry(Tick, this);

    public Timer(TimerCallback callback, object? state, int dueTime, int period)
        : this(callback, state, (long)dueTime, period)
    {
    }

    public Timer(TimerCallback callback, object? state, uint dueTime, uint period)
        : this(callback, state, Widen(dueTime), Widen(period))
    {
    }

    public Timer(TimerCallback callback, object? state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, (long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds)
    {
    }

    public Timer(TimerCallback callback, object? state, long dueTime, long period)
    {
        Require.NotNull(callback, nameof(callback));
        _callback = callback;
        _entry = new TimerQueue.Entry(Tick, state);
        Change(dueTime, period);
    }

    public bool Change(int dueTime, int period) => Change((long)dueTime, period);

    public bool Change(uint dueTime, uint period) => Change(Widen(dueTime), Widen(period));

    public bool Change(TimeSpan dueTime, TimeSpan period) =>
        Change((long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds);

    public bool Change(long dueTime, long period)
    {
        if (dueTime < Timeout.Infinite || dueTime >= uint.MaxValue)
            Throw.OutOfRange(nameof(dueTime));
        if (period < Timeout.Infinite || period >= uint.MaxValue)
            Throw.OutOfRange(nameof(period));

        lock (_entry)
        {
            if (!_isDisposed)
                _entry.Schedule(dueTime, period);
            return !_isDisposed;
        }
    }

    public void Dispose()
    {
        lock (_entry)
        {
            _isDisposed = true;
            _entry.Cancel();
        }
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    private static long Widen(uint milliseconds) => milliseconds == uint.MaxValue ? Timeout.Infinite : milliseconds;

    private void Tick(object state)
    {
        using var scope = new ExecutionContext.Scope(_context);
        if (!_isDisposed)
            _callback(state);
    }
}
