namespace System.Threading;

/// <summary>The pending timers, in a heap by deadline, and the one thread that waits for the earliest.</summary>
internal static class TimerQueue
{
    private static readonly List<Entry> s_heap = new();
    private static bool s_hasThread;

    private static void Run()
    {
        while (true)
            TakeDue().Fire();
    }

    private static Entry TakeDue()
    {
        lock (s_heap)
        {
            while (s_heap.Count == 0 || !s_heap[0].Deadline.HasPassed)
                Monitor.Wait(s_heap, s_heap.Count == 0 ? default : s_heap[0].Deadline);

            Entry due = s_heap[0];
            due.Schedule(due.Period > 0 ? due.Period : Timeout.Infinite, due.Period);
            return due;
        }
    }

    private static void Add(Entry entry)
    {
        s_heap.Add(entry);
        Settle(entry, s_heap.Count - 1);
        if (entry.Index == 0)
            Monitor.Pulse(s_heap);
        if (!s_hasThread)
            new Thread(Run) { IsBackground = true, Name = "Timers" }.UnsafeStart();
        s_hasThread = true;
    }

    private static void Remove(Entry entry)
    {
        Entry last = s_heap[s_heap.Count - 1];
        s_heap.RemoveAt(s_heap.Count - 1);
        if (last != entry)
            Settle(last, entry.Index);
        entry.Index = -1;
    }

    /// <summary>
    /// Puts an entry in the hole at <paramref name="index"/>, after moving the hole up or down as its deadline
    /// requires.
    /// </summary>
    private static void Settle(Entry entry, int index)
    {
        for (; index > 0 && entry.Deadline.IsBefore(s_heap[(index - 1) / 2].Deadline); index = (index - 1) / 2)
            Place(s_heap[(index - 1) / 2], index);
        for (int child; (child = 2 * index + 1) < s_heap.Count; index = child)
        {
            if (child + 1 < s_heap.Count && s_heap[child + 1].Deadline.IsBefore(s_heap[child].Deadline))
                child++;
            if (!s_heap[child].Deadline.IsBefore(entry.Deadline))
                break;
            Place(s_heap[child], index);
        }

        Place(entry, index);
    }

    private static void Place(Entry entry, int index)
    {
        s_heap[index] = entry;
        entry.Index = index;
    }

    /// <summary>A callback that can be scheduled again and again.</summary>
    internal sealed class Entry : IThreadPoolWorkItem
    {
        private readonly Action<object> _callback;
        private readonly object _state;

        public Deadline Deadline;
        public long Period;
        public int Index = -1;
        // For brief callbacks that must run even if the pool has no thread free.
        public bool RunsOnTimerThread;

        public Entry(Action<object> callback, object state)
        {
            _callback = callback;
            _state = state;
        }

        public void Schedule(long milliseconds, long period = 0)
        {
            lock (s_heap)
            {
                if (Index >= 0)
                    Remove(this);
                Deadline = new Deadline(milliseconds);
                Period = period;
                if (!Deadline.IsNever)
                    Add(this);
            }
        }

        public void Cancel() => Schedule(Timeout.Infinite);

        public void Fire()
        {
            if (RunsOnTimerThread)
                Execute();
            else
                ThreadPool.UnsafeQueueUserWorkItem(this, false);
        }

        public void Execute() => _callback(_state);
    }
}
