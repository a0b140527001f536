namespace System.Threading;

/// <summary>
/// The threads that wait on the monitors of some objects. Objects are spread over a fixed number of queues by their
/// hash codes, so that an object needs no room for a queue of its own. Every method but <see cref="Of"/> needs the
/// lock.
/// </summary>
internal sealed class WaitQueue
{
    private static readonly WaitQueue[] s_queues = new WaitQueue[64];

    private Waiter _first;
    private Waiter _last;

    public SpinLock Lock;

    public static WaitQueue Of(object monitor)
    {
        ref WaitQueue queue = ref s_queues[RuntimeHelpers.GetHashCode(monitor) % s_queues.Length];
        if (queue == null)
            Interlocked.CompareExchange(ref queue, new WaitQueue(), null);

        return queue;
    }

    public void Add(Waiter waiter)
    {
        if (_last == null)
            _first = waiter;
        else
            _last.Next = waiter;
        _last = waiter;
        waiter.IsQueued = true;
    }

    /// <summary>The thread that has waited longest for a pulse, or else for the lock.</summary>
    public Waiter Find(object monitor, bool awaitsPulse)
    {
        Waiter waiter = _first;
        while (waiter != null && (waiter.Monitor != monitor || waiter.AwaitsPulse != awaitsPulse))
            waiter = waiter.Next;

        return waiter;
    }

    public void Remove(Waiter waiter)
    {
        Waiter previous = null;
        for (Waiter each = _first; each != waiter; each = each.Next)
            previous = each;

        if (previous == null)
            _first = waiter.Next;
        else
            previous.Next = waiter.Next;
        if (_last == waiter)
            _last = previous;
        waiter.IsQueued = false;
    }

    /// <summary>One wait of one thread.</summary>
    internal sealed class Waiter
    {
        public readonly Thread Thread = Thread.CurrentThread;
        public object Monitor;
        public bool AwaitsPulse;
        public volatile bool IsQueued;
        public Waiter Next;
    }
}
