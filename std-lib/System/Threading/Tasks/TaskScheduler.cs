namespace System.Threading.Tasks;

/// <summary>Decides on which thread, and when, tasks run.</summary>
public abstract class TaskScheduler
{
    private static int s_lastId;

    public static TaskScheduler Default { get; } = new PoolScheduler();

    public static TaskScheduler Current => Task.CurrentScheduler ?? Default;

    public int Id { get; } = Interlocked.Increment(ref s_lastId);

    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    public static event EventHandler<UnobservedTaskExceptionEventArgs>? UnobservedTaskException
    {
        add => UnobservedFailure.Found += value;
        remove => UnobservedFailure.Found -= value;
    }

    public static TaskScheduler FromCurrentSynchronizationContext() => new ContextScheduler(
        SynchronizationContext.Current
            ?? throw new InvalidOperationException("The thread has no synchronization context."));

    internal void Schedule(Task task, bool prefersInline)
    {
        if (!prefersInline || !TryExecuteTaskInline(task, false))
            QueueTask(task);
    }

    protected internal abstract void QueueTask(Task task);

    protected internal virtual bool TryDequeue(Task task) => false;

    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);

    protected abstract IEnumerable<Task>? GetScheduledTasks();

    protected bool TryExecuteTask(Task task) => task.TryExecute();

    private sealed class PoolScheduler : TaskScheduler
    {
        protected internal override void QueueTask(Task task)
        {
            if (task.Has(TaskCreationOptions.LongRunning))
                new Thread(() => task.TryExecute()) { IsBackground = true }.UnsafeStart();
            else
                Workers.Enqueue(task, !task.Has(TaskCreationOptions.PreferFairness));
        }

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => TryExecuteTask(task);

        protected override IEnumerable<Task>? GetScheduledTasks() => null;
    }

    private sealed class ContextScheduler : TaskScheduler
    {
        private readonly SynchronizationContext _context;

        public ContextScheduler(SynchronizationContext context) => _context = context;

        public override int MaximumConcurrencyLevel => 1;

        protected internal override void QueueTask(Task task) =>
            _context.Post(static state => ((Task)state).TryExecute(), task);

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            SynchronizationContext.Current == _context && TryExecuteTask(task);

        protected override IEnumerable<Task>? GetScheduledTasks() => null;
    }
}
