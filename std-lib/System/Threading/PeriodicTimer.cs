using System.Threading.Tasks;

namespace System.Threading;

/// <summary>A timer whose ticks are awaited. Ticks that nobody is waiting for count as one.</summary>
public sealed class PeriodicTimer : IDisposable
{
    private readonly WaiterQueue<bool> _waiters = new();
    private readonly ITimer _timer;
    private TimeSpan _period;
    private bool _hasTicked;
    private bool _isDisposed;

    public PeriodicTimer(TimeSpan period) : this(period, TimeProvider.System)
    {
    }

    public PeriodicTimer(TimeSpan period, TimeProvider timeProvider)
    {
        _timer = timeProvider.CreateTimer(Tick, null, Timeout.InfiniteTimeSpan, Timeout.InfiniteTimeSpan);
        Period = period;
    }

    public TimeSpan Period
    {
        get => _period;
        set
        {
            if (Timeout.ToMilliseconds(value, "period") == 0)
                Throw.OutOfRange("period");

            _period = value;
            _timer.Change(value, value);
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        lock (_waiters)
        {
            if (cancellationToken.IsCancellationRequested || !(_hasTicked || _isDisposed))
                return new ValueTask<bool>(_waiters.Add(cancellationToken));

            _hasTicked = false;
            return new ValueTask<bool>(!_isDisposed);
        }
    }

    public void Dispose()
    {
        _timer.Dispose();
        lock (_waiters)
        {
            _isDisposed = true;
            _waiters.CompleteAll(false, null);
        }
    }

    private void Tick(object state)
    {
        lock (_waiters)
            _hasTicked = !_waiters.TryCompleteFirst(true);
    }
}
