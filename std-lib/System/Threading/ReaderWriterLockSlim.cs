namespace System.Threading;

/// <summary>A lock that many readers or one writer may hold. A waiting writer keeps new readers out.</summary>
public class ReaderWriterLockSlim : IDisposable
{
    private readonly Dictionary<int, int[]> _depthsBySlot = new();
    // For each mode, how many threads hold the lock so, and how many are waiting to.
    private readonly int[] _holders = new int[3];
    private readonly int[] _waiting = new int[3];

    public ReaderWriterLockSlim()
    {
    }

    public ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) => RecursionPolicy = recursionPolicy;

    private enum Mode
    {
        Read,
        Upgradeable,
        Write,
    }

    public LockRecursionPolicy RecursionPolicy { get; }

    public int CurrentReadCount => _holders[(int)Mode.Read];

    public int RecursiveReadCount => Depth(Mode.Read);

    public int RecursiveUpgradeCount => Depth(Mode.Upgradeable);

    public int RecursiveWriteCount => Depth(Mode.Write);

    public bool IsReadLockHeld => RecursiveReadCount > 0;

    public bool IsUpgradeableReadLockHeld => RecursiveUpgradeCount > 0;

    public bool IsWriteLockHeld => RecursiveWriteCount > 0;

    public int WaitingReadCount => _waiting[(int)Mode.Read];

    public int WaitingUpgradeCount => _waiting[(int)Mode.Upgradeable];

    public int WaitingWriteCount => _waiting[(int)Mode.Write];

    public void EnterReadLock() => Enter(Mode.Read, default);

    public bool TryEnterReadLock(int millisecondsTimeout) => Enter(Mode.Read, new Deadline(millisecondsTimeout));

    public bool TryEnterReadLock(TimeSpan timeout) => Enter(Mode.Read, new Deadline(timeout));

    public void ExitReadLock() => Exit(Mode.Read);

    public void EnterUpgradeableReadLock() => Enter(Mode.Upgradeable, default);

    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout) =>
        Enter(Mode.Upgradeable, new Deadline(millisecondsTimeout));

    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) => Enter(Mode.Upgradeable, new Deadline(timeout));

    public void ExitUpgradeableReadLock() => Exit(Mode.Upgradeable);

    public void EnterWriteLock() => Enter(Mode.Write, default);

    public bool TryEnterWriteLock(int millisecondsTimeout) => Enter(Mode.Write, new Deadline(millisecondsTimeout));

    public bool TryEnterWriteLock(TimeSpan timeout) => Enter(Mode.Write, new Deadline(timeout));

    public void ExitWriteLock() => Exit(Mode.Write);

    public void Dispose()
    {
    }

    /// <summary>How many times the current thread has entered in each mode.</summary>
    private int[] Depths()
    {
        if (!_depthsBySlot.TryGetValue(Thread.Slot, out int[] depths))
            _depthsBySlot.Add(Thread.Slot, depths = new int[3]);

        return depths;
    }

    private int Depth(Mode mode)
    {
        lock (_holders)
            return Depths()[(int)mode];
    }

    private bool Enter(Mode mode, Deadline deadline)
    {
        lock (_holders)
        {
            int[] depths = Depths();
            CheckRecursion(mode, depths);
            if (!MayEnter(mode, depths) && !Await(mode, depths, deadline))
                return false;
            if (depths[(int)mode]++ == 0)
                _holders[(int)mode]++;

            return true;
        }
    }

    private bool Await(Mode mode, int[] depths, Deadline deadline)
    {
        _waiting[(int)mode]++;
        try
        {
            return Monitor.WaitUntil(_holders, _ => MayEnter(mode, depths), deadline);
        }
        finally
        {
            _waiting[(int)mode]--;
            Monitor.PulseAll(_holders);
        }
    }

    private void CheckRecursion(Mode mode, int[] depths)
    {
        bool reads = depths[(int)Mode.Read] > 0, mayUpgrade = depths[(int)Mode.Upgradeable] > 0;
        bool writes = depths[(int)Mode.Write] > 0;
        // Two plain readers that both waited to write would wait for each other.
        bool couldDeadlock = mode != Mode.Read && reads && !mayUpgrade && !writes;
        if (couldDeadlock || (RecursionPolicy == LockRecursionPolicy.NoRecursion && (writes || depths[(int)mode] > 0)))
            throw new LockRecursionException();
    }

    private bool MayEnter(Mode mode, int[] depths)
    {
        int Others(Mode held) => _holders[(int)held] - Math.Min(depths[(int)held], 1);

        bool holdsAny = depths[(int)Mode.Read] + depths[(int)Mode.Upgradeable] + depths[(int)Mode.Write] > 0;
        if (mode == Mode.Write)
            return Others(Mode.Read) + Others(Mode.Upgradeable) + Others(Mode.Write) == 0;

        return holdsAny || Others(Mode.Write) + WaitingWriteCount + (mode == Mode.Upgradeable ? Others(mode) : 0) == 0;
    }

    private void Exit(Mode mode)
    {
        lock (_holders)
        {
            int[] depths = Depths();
            if (depths[(int)mode] == 0)
                throw new SynchronizationLockException();
            if (--depths[(int)mode] == 0)
                _holders[(int)mode]--;
            Monitor.PulseAll(_holders);
        }
    }
}
