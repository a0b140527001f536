namespace System.Threading;

/// <summary>A lock that never parks, for sections of a few instructions.</summary>
public struct SpinLock
{
    // The slot of the thread that holds the lock, or zero.
    private int _owner;
    private readonly bool _ignoresOwner;

    public SpinLock(bool enableThreadOwnerTracking)
    {
        _owner = 0;
        _ignoresOwner = !enableThreadOwnerTracking;
    }

    public bool IsHeld => Volatile.Read(ref _owner) != 0;

    public readonly bool IsHeldByCurrentThread => _owner == Thread.Slot;

    public readonly bool IsThreadOwnerTrackingEnabled => !_ignoresOwner;

    public void Enter(ref bool lockTaken) => TryEnter(Timeout.Infinite, ref lockTaken);

    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);

    public void TryEnter(TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(Timeout.ToMilliseconds(timeout), ref lockTaken);

    public void TryEnter(int millisecondsTimeout, ref bool lockTaken)
    {
        Monitor.RequireNotTaken(lockTaken);
        if (!_ignoresOwner && IsHeldByCurrentThread)
            throw new LockRecursionException();

        lockTaken = Acquire(new Deadline(millisecondsTimeout));
    }

    public void Exit(bool useMemoryBarrier) => Exit();

    public void Exit()
    {
        if (!_ignoresOwner && !IsHeldByCurrentThread)
            throw new SynchronizationLockException();

        Release();
    }

    internal void Acquire()
    {
        if (Interlocked.CompareExchange(ref _owner, -1, 0) != 0)
            Acquire(default);
    }

    internal void Release() => Volatile.Write(ref _owner, 0);

    private bool Acquire(Deadline deadline)
    {
        SpinWait spinner = default;
        while (IsHeld || Interlocked.CompareExchange(ref _owner, Thread.Slot, 0) != 0)
        {
            if (deadline.HasPassed)
                return false;

            spinner.SpinOnce(-1);
        }

        return true;
    }
}
