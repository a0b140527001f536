namespace System.Threading;

/// <summary>Lets a limited number of threads through.</summary>
public sealed class Semaphore : WaitHandle
{
    private readonly int _maximum;
    private int _count;

    public Semaphore(int initialCount, int maximumCount)
    {
        Require.NotNegative(initialCount, nameof(initialCount));
        Require.InRange(maximumCount, 1, int.MaxValue, nameof(maximumCount));
        if (initialCount > maximumCount)
            Throw.Argument("The initial count is above the maximum.", null);

        _count = initialCount;
        _maximum = maximumCount;
    }

    private protected override bool IsSignaled => _count > 0;

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        Require.InRange(releaseCount, 1, int.MaxValue, nameof(releaseCount));
        RequireOpen();
        lock (Gate)
        {
            if (releaseCount > _maximum - _count)
                throw new SemaphoreFullException();

            _count += releaseCount;
            Monitor.PulseAll(Gate);
            return _count - releaseCount;
        }
    }

    private protected override void Consume() => _count--;
}
