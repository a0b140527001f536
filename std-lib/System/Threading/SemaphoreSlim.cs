using System.Threading.Tasks;

namespace System.Threading;

/// <summary>Lets a limited number of threads or tasks through, in the order in which they came.</summary>
public class SemaphoreSlim : IDisposable
{
    private readonly int _maximum;
    private readonly WaiterQueue<bool> _waiters = new();
    private volatile int _count;
    private bool _isDisposed;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue)
    {
    }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        Require.InRange(initialCount, 0, maxCount, nameof(initialCount));
        Require.InRange(maxCount, 1, int.MaxValue, nameof(maxCount));
        _count = initialCount;
        _maximum = maxCount;
    }

    public int CurrentCount => _count;

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.ToMilliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        WaitAsync(millisecondsTimeout, cancellationToken).GetAwaiter().GetResult();

    public Task WaitAsync() => WaitAsync(Timeout.Infinite, default);

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken);

    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(Timeout.ToMilliseconds(timeout), cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        Require.InRange(millisecondsTimeout, Timeout.Infinite, int.MaxValue, nameof(millisecondsTimeout));
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled<bool>(cancellationToken);

        lock (_waiters)
        {
            if (_count == 0)
                return millisecondsTimeout == 0
                    ? Task.FromResult(false)
                    : _waiters.Add(cancellationToken, millisecondsTimeout);

            _count--;
            return Task.FromResult(true);
        }
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        Require.InRange(releaseCount, 1, int.MaxValue, nameof(releaseCount));
        lock (_waiters)
        {
            int previous = _count;
            if (releaseCount > _maximum - previous)
                throw new SemaphoreFullException();

            while (releaseCount > 0 && _waiters.TryCompleteFirst(true))
                releaseCount--;
            _count = previous + releaseCount;
            return previous;
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) => _isDisposed = true;
}
