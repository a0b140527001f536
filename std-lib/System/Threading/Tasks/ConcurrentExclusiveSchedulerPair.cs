namespace System.Threading.Tasks;

/// <summary>
/// Two schedulers that work like a reader-writer lock: tasks of one run together, and of the other alone.
/// </summary>
public class ConcurrentExclusiveSchedulerPair
{
    private readonly TaskScheduler _underlying;
    private readonly Side _concurrent;
    private readonly Side _exclusive;
    private readonly TaskCompletionSource _completion = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private bool _isClosed;

    public ConcurrentExclusiveSchedulerPair() : this(TaskScheduler.Default)
    {
    }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler) : this(taskScheduler, -1)
    {
    }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel)
        : this(taskScheduler, maxConcurrencyLevel, -1)
    {
    }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel, int maxItemsPerTask)
    {
        Require.NotNull(taskScheduler, nameof(taskScheduler));
        if (maxConcurrencyLevel is 0 or < -1 || maxItemsPerTask is 0 or < -1)
            Throw.OutOfRange(maxItemsPerTask is 0 or < -1 ? nameof(maxItemsPerTask) : nameof(maxConcurrencyLevel));

        _underlying = taskScheduler;
        _concurrent = new(this, (int)Math.Min((uint)maxConcurrencyLevel, (uint)taskScheduler.MaximumConcurrencyLevel));
        _exclusive = new(this, 1);
    }

    public TaskScheduler ConcurrentScheduler => _concurrent;

    public TaskScheduler ExclusiveScheduler => _exclusive;

    public Task Completion => _completion.Task;

    public void Complete() => Change(() => _isClosed = true);

    /// <summary>Makes a change, and then starts whatever may now run. Exclusive tasks go first.</summary>
    private void Change(Action change)
    {
        lock (_completion)
        {
            change();
            Side next = _exclusive.Waiting.Count > 0 ? _exclusive : _concurrent;
            Side other = next == _exclusive ? _concurrent : _exclusive;
            while (other.Running == 0 && next.Running < next.MaximumConcurrencyLevel
                && next.Waiting.TryDequeue(out Task task))
            {
                next.Running++;
                new Task(() => next.Run(task)).Start(_underlying);
            }

            if (_isClosed && _concurrent.Running + _exclusive.Running == 0)
                _completion.TrySetResult();
        }
    }

    private sealed class Side(ConcurrentExclusiveSchedulerPair pair, int limit) : TaskScheduler
    {
        public readonly Queue<Task> Waiting = new();
        public int Running;

        public override int MaximumConcurrencyLevel => limit;

        public void Run(Task task)
        {
            TryExecuteTask(task);
            pair.Change(() => Running--);
        }

        protected internal override void QueueTask(Task task) =>
            pair.Change(
                () =>
                    Waiting.Enqueue(
                        pair._isClosed ? throw new InvalidOperationException("The schedulers are complete.") : task));

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            Current == this && TryExecuteTask(task);

        protected override IEnumerable<Task>? GetScheduledTasks() => Waiting;
    }
}
