namespace System.Threading;

/// <summary>The threads of the pool, and the rules for waking and adding them.</summary>
/// <remarks>
/// A worker is idle, searching for work, or running it. New work wakes a worker only if none is searching, and a
/// searcher that finds work wakes the next, so a burst spreads over the processors without a system call for each item.
/// </remarks>
internal static class Workers
{
    private const int SearchRounds = 60;
    private const int StarvationCheckMilliseconds = 40;
    // A worker that always has work of its own looks at the shared queue first once in this many items.
    private const int FairnessPeriod = 61;

    private static readonly object s_gate = new();
    private static readonly WorkQueue s_shared = new();
    private static readonly TimerQueue.Entry s_starvationCheck =
        new(CheckForStarvation, null) { RunsOnTimerThread = true };

    [ThreadStatic]
    private static WorkQueue t_own;

    private static volatile WorkQueue[] s_queues = { s_shared };
    private static int s_searching;
    // The rest change only under the gate. Workers that are awake and not waiting for a task count as active.
    private static volatile int s_active;
    private static int s_idle;
    private static int s_wakeUps;
    private static volatile bool s_isCheckScheduled;
    // Only its changing matters, so increments may be lost.
    private static int s_progress;
    private static int s_progressAtCheck;

    public static int Minimum = Environment.ProcessorCount;
    public static int Maximum = short.MaxValue;

    public static int Count => s_queues.Length - 1;

    public static int Busy => Count - s_idle;

    public static long Pending
    {
        get
        {
            long count = 0;
            foreach (WorkQueue queue in s_queues)
                count += queue.Count;

            return count;
        }
    }

    public static void Enqueue(IThreadPoolWorkItem item, bool preferLocal)
    {
        ((preferLocal ? t_own : null) ?? s_shared).Add(item);
        Recruit();
    }

    /// <summary>
    /// Lets another worker take this one's place while it waits for a task, which may well be queued.
    /// </summary>
    public static void SetBlocked(bool isBlocked)
    {
        if (t_own == null)
            return;

        lock (s_gate)
            s_active += isBlocked ? -1 : 1;
        if (isBlocked && HasWork())
            Recruit();
    }

    private static bool HasWork() => Array.Exists(s_queues, static queue => queue.HasItems());

    private static void Recruit()
    {
        if (Volatile.Read(ref s_searching) > 0 || (s_active >= Minimum && s_isCheckScheduled))
            return;

        lock (s_gate)
        {
            if (s_active < Minimum)
                Activate();
            else if (!s_isCheckScheduled)
                ScheduleCheck();
        }
    }

    private static void ScheduleCheck()
    {
        s_isCheckScheduled = true;
        s_progressAtCheck = s_progress;
        s_starvationCheck.Schedule(StarvationCheckMilliseconds);
    }

    /// <summary>
    /// Work that sleeps or spins holds its thread, so a pool that has stood still with work queued gets another.
    /// </summary>
    private static void CheckForStarvation(object state)
    {
        lock (s_gate)
        {
            s_isCheckScheduled = false;
            if (!HasWork())
                return;
            if (s_progress == s_progressAtCheck)
                Activate();
            ScheduleCheck();
        }
    }

    private static void Activate()
    {
        if (s_idle == 0 && Count >= Maximum)
            return;

        s_active++;
        Interlocked.Increment(ref s_searching);
        if (s_idle > 0)
        {
            s_idle--;
            s_wakeUps++;
            Monitor.Pulse(s_gate);
            return;
        }

        var own = new WorkQueue();
        s_queues = new List<WorkQueue>(s_queues) { own }.ToArray();
        var worker = new Thread(() => Work(own)) { IsBackground = true, IsThreadPoolThread = true };
        worker.UnsafeStart();
    }

    private static void Work(WorkQueue own)
    {
        t_own = own;
        while (true)
        {
            IThreadPoolWorkItem item = Search(own);
            if (item == null)
            {
                Rest();
                continue;
            }

            if (Interlocked.Decrement(ref s_searching) == 0 && HasWork())
                Recruit();
            Drain(item, own);
            Interlocked.Increment(ref s_searching);
        }
    }

    private static void Drain(IThreadPoolWorkItem item, WorkQueue own)
    {
        for (int count = 1; item != null; count++)
        {
            using (new ExecutionContext.Scope(Thread.CurrentThread))
                item.Execute();
            s_progress++;
            item = (count % FairnessPeriod == 0 ? s_shared.Take(false) : null)
                ?? own.Take(true)
                ?? s_shared.Take(false);
        }
    }

    private static IThreadPoolWorkItem Search(WorkQueue own)
    {
        for (SpinWait spinner = default; spinner.Count < SearchRounds; spinner.SpinOnce(-1))
        {
            // Stealing waits a little, because the owner of a queue usually takes its one item itself, sooner and
            // warmer.
            foreach (WorkQueue queue in s_queues)
            {
                if ((queue == s_shared || spinner.NextSpinWillYield)
                    && queue.Take(queue == own) is IThreadPoolWorkItem item)
                    return item;
            }
        }

        return null;
    }

    private static void Rest()
    {
        lock (s_gate)
        {
            s_active--;
            s_idle++;
            Interlocked.Decrement(ref s_searching);
            // Work that came while this thread was still searching woke nobody.
            if (HasWork())
                Recruit();
            while (s_wakeUps == 0)
                Monitor.Wait(s_gate);
            s_wakeUps--;
        }
    }
}
