namespace System.Threading;

/// <summary>The lock and the condition variable that every object has.</summary>
/// <remarks>
/// The lock is the upper three bytes of the state word in the object's header, so taking or leaving it without
/// contention is one compare-and-exchange. Waiting threads are kept in a <see cref="WaitQueue"/>, and flags say when to
/// look there.
/// </remarks>
public static class Monitor
{
    private const int CollectorBits = 0xFF;
    private const int IsContended = 1 << 8;
    private const int HasPulseWaiters = 1 << 9;
    private const int IsReentered = 1 << 10;
    private const int OwnerShift = 11;
    private const int OwnerBits = -1 << OwnerShift;

    // An object is here once for each time that this thread has entered it beyond the first.
    [ThreadStatic]
    private static List<object> t_reentered;

    private static int Me => Thread.Slot << OwnerShift;

    public static void Enter(object obj) => Acquire(obj, Timeout.Infinite);

    public static void Enter(object obj, ref bool lockTaken) => TryEnter(obj, Timeout.Infinite, ref lockTaken);

    public static bool TryEnter(object obj) => Acquire(obj, 0);

    public static bool TryEnter(object obj, int millisecondsTimeout) => Acquire(obj, millisecondsTimeout);

    public static bool TryEnter(object obj, TimeSpan timeout) => Acquire(obj, Timeout.ToMilliseconds(timeout));

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Timeout.ToMilliseconds(timeout), ref lockTaken);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        RequireNotTaken(lockTaken);
        lockTaken = Acquire(obj, millisecondsTimeout);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Exit(object obj)
    {
        ref int state = ref StateOf(obj);
        int free = state & (CollectorBits | HasPulseWaiters), held = free | Me;
        if (Interlocked.CompareExchange(ref state, free, held) != held && !LeaveReentry(obj))
            Release(obj);
    }

    public static bool IsEntered(object obj) => (StateOf(obj) & OwnerBits) == Me;

    public static bool Wait(object obj) => Wait(obj, default(Deadline));

    public static bool Wait(object obj, int millisecondsTimeout) => Wait(obj, new Deadline(millisecondsTimeout));

    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, new Deadline(timeout));

    public static bool Wait(object obj, int millisecondsTimeout, bool exitContext) => Wait(obj, millisecondsTimeout);

    public static bool Wait(object obj, TimeSpan timeout, bool exitContext) => Wait(obj, timeout);

    public static void Pulse(object obj) => Pulse(obj, 1);

    public static void PulseAll(object obj) => Pulse(obj, int.MaxValue);

    internal static void RequireNotTaken(bool lockTaken)
    {
        if (lockTaken)
            Throw.Argument("The flag must start as false.", nameof(lockTaken));
    }

    internal static bool Wait(object obj, Deadline deadline)
    {
        int reentered = RequireOwned(obj) & IsReentered;
        WaitQueue queue = WaitQueue.Of(obj);
        var waiter = new WaitQueue.Waiter { Monitor = obj, AwaitsPulse = true };
        queue.Lock.Acquire();
        queue.Add(waiter);
        Interlocked.Or(ref StateOf(obj), HasPulseWaiters);
        queue.Lock.Release();

        Release(obj);
        Park(queue, waiter, deadline, true);
        Contend(obj, default, false);
        Interlocked.Or(ref StateOf(obj), reentered);
        if (waiter.AwaitsPulse)
            waiter.Thread.ThrowIfInterrupted();

        return !waiter.AwaitsPulse;
    }

    /// <summary>
    /// Waits, in the monitor of <paramref name="obj"/>, until a condition that is pulsed about holds.
    /// </summary>
    internal static bool WaitUntil<T>(
        T obj, Func<T, bool> condition, Deadline deadline, CancellationToken token = default)
        where T : class
    {
        token.ThrowIfCancellationRequested();
        if (condition(obj))
            return true;

        // Unregistering does not wait for the callback, which may be waiting for the monitor.
        CancellationTokenRegistration registration = token.UnsafeRegister(static monitor => Wake(monitor), obj);
        try
        {
            do
                token.ThrowIfCancellationRequested();
            while (Wait(obj, deadline) && !condition(obj));

            return condition(obj);
        }
        finally
        {
            registration.Unregister();
        }
    }

    internal static void Wake(object obj)
    {
        lock (obj)
            PulseAll(obj);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref int StateOf(object obj)
    {
        Require.NotNull(obj, nameof(obj));
        return ref Unsafe.Add(ref Unsafe.As<FirstField>(obj).Value, -1);
    }

    private static int RequireOwned(object obj) =>
        IsEntered(obj) ? StateOf(obj) : throw new SynchronizationLockException();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool TryTake(ref int state)
    {
        int free = Volatile.Read(ref state);
        return (free & OwnerBits) == 0 && Interlocked.CompareExchange(ref state, free | Me, free) == free;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool Acquire(object obj, int millisecondsTimeout) =>
        (millisecondsTimeout >= Timeout.Infinite && TryTake(ref StateOf(obj))) || AcquireHeld(obj, millisecondsTimeout);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool AcquireHeld(object obj, int millisecondsTimeout)
    {
        var deadline = new Deadline(millisecondsTimeout);
        if (!IsEntered(obj))
            return Contend(obj, deadline, true);

        (t_reentered ??= new List<object>()).Add(obj);
        Interlocked.Or(ref StateOf(obj), IsReentered);
        return true;
    }

    private static bool Contend(object obj, Deadline deadline, bool isInterruptible)
    {
        ref int state = ref StateOf(obj);
        for (SpinWait spinner = default; !TryTake(ref state);)
        {
            if (deadline.HasPassed && (state & OwnerBits) != 0)
                return false;
            if (!spinner.NextSpinWillYield)
            {
                spinner.SpinOnce();
                continue;
            }

            if (isInterruptible)
                Thread.CurrentThread.ThrowIfInterrupted();
            WaitQueue queue = WaitQueue.Of(obj);
            var waiter = new WaitQueue.Waiter { Monitor = obj };
            queue.Lock.Acquire();
            // An owner that sees the flag takes the queue's lock to leave, so it cannot miss this thread.
            if ((Interlocked.Or(ref state, IsContended) & OwnerBits) != 0)
                queue.Add(waiter);
            queue.Lock.Release();
            Park(queue, waiter, deadline, isInterruptible);
            spinner.Reset();
        }

        return true;
    }

    /// <summary>Returns with the waiter out of the queue, for whatever reason.</summary>
    private static void Park(WaitQueue queue, WaitQueue.Waiter waiter, Deadline deadline, bool isInterruptible)
    {
        while (waiter.IsQueued && !(isInterruptible && waiter.Thread.IsInterrupted) && waiter.Thread.Park(deadline))
        {
        }

        queue.Lock.Acquire();
        if (waiter.IsQueued)
            queue.Remove(waiter);
        queue.Lock.Release();
    }

    private static bool LeaveReentry(object obj)
    {
        if ((RequireOwned(obj) & IsReentered) == 0)
            return false;

        t_reentered.RemoveAt(FindReentry(obj));
        if (FindReentry(obj) < 0)
            Interlocked.And(ref StateOf(obj), ~IsReentered);

        return true;
    }

    private static int FindReentry(object obj)
    {
        int index = t_reentered.Count - 1;
        while (index >= 0 && t_reentered[index] != obj)
            index--;

        return index;
    }

    private static void Release(object obj)
    {
        WaitQueue queue = WaitQueue.Of(obj);
        queue.Lock.Acquire();
        WaitQueue.Waiter next = queue.Find(obj, false);
        if (next != null)
            queue.Remove(next);
        int contention = queue.Find(obj, false) == null ? IsContended : 0;
        Interlocked.And(ref StateOf(obj), ~(OwnerBits | IsReentered | contention));
        queue.Lock.Release();
        next?.Thread.Unpark();
    }

    /// <summary>Turns waiters for a pulse into waiters for the lock, which wake only when they can have it.</summary>
    private static void Pulse(object obj, int count)
    {
        if ((RequireOwned(obj) & HasPulseWaiters) == 0)
            return;

        WaitQueue queue = WaitQueue.Of(obj);
        queue.Lock.Acquire();
        WaitQueue.Waiter waiter;
        for (; (waiter = queue.Find(obj, true)) != null && count > 0; count--)
            waiter.AwaitsPulse = false;
        Interlocked.Or(ref StateOf(obj), IsContended);
        if (waiter == null)
            Interlocked.And(ref StateOf(obj), ~HasPulseWaiters);
        queue.Lock.Release();
    }

    /// <summary>Any object, seen as far as what follows its header.</summary>
    private sealed class FirstField
    {
        public int Value;
    }
}
