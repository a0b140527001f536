namespace System.Threading;

/// <summary>A thread of the operating system that runs managed code.</summary>
public sealed partial class Thread
{
    private const int MainThreadId = 1;

    [ThreadStatic]
    private static Thread t_current;
    [ThreadStatic]
    private static int t_slot;
    private static int s_otherThreads;

    private readonly int _stackSize;
    private Delegate _start;
    private object _argument;
    private ThreadState _state;
    private int _slot;
    private int _isInterrupted;
    private volatile bool _isWaiting;

    internal ExecutionContext CurrentExecutionContext;
    internal SynchronizationContext CurrentSynchronizationContext;

    public Thread(ThreadStart start) : this((Delegate)start, 0)
    {
    }

    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize)
    {
    }

    public Thread(ParameterizedThreadStart start) : this((Delegate)start, 0)
    {
    }

    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize)
    {
    }

    private Thread(Delegate start, int maxStackSize)
    {
        Require.NotNull(start, nameof(start));
        _stackSize = (int)Require.NotNegative(maxStackSize, nameof(maxStackSize));
        _start = start;
        _state = ThreadState.Unstarted;
        ManagedThreadId = NextId();
    }

    // For a thread that was not started here: the main one, which has the first slot, or the finalizer's, or one of
    // C's.
    private Thread(int slot)
    {
        _slot = slot;
        _state = slot == 1 ? ThreadState.Running : ThreadState.Background;
        ManagedThreadId = slot == 1 ? MainThreadId : NextId();
    }

    public static Thread CurrentThread => t_current ?? Adopt();

    public int ManagedThreadId { get; }

    public string? Name { get; set; }

    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;

    public bool IsThreadPoolThread { get; internal set; }

    public bool IsAlive => (_state & (ThreadState.Unstarted | ThreadState.Stopped)) == 0;

    /// <summary>Whether the end of this thread may abandon a mutex that others wait for.</summary>
    internal bool HasOwnedMutex { get; set; }

    public ThreadState ThreadState => _isWaiting ? _state | ThreadState.WaitSleepJoin : _state;

    public bool IsBackground
    {
        get => (_state & ThreadState.Background) != 0;
        set => ChangeState(ThreadState.Background, value ? ThreadState.Background : 0);
    }

    public CultureInfo CurrentCulture
    {
        get => CultureInfo.CurrentCulture;
        set => CultureInfo.CurrentCulture = value;
    }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    /// <summary>A number from 1 up that no other living thread has.</summary>
    internal static int Slot => t_slot != 0 ? t_slot : t_slot = CurrentSlot();

    private bool IsLivingForeground => _state == ThreadState.Running && _slot != 1;

    public void Start() => Launch(null, ExecutionContext.Capture());

    public void Start(object? parameter) => StartWith(parameter, ExecutionContext.Capture());

    public void UnsafeStart(object? parameter) => StartWith(parameter, null);

    private void StartWith(object parameter, ExecutionContext context)
    {
        if (_start is ThreadStart)
            throw new InvalidOperationException("The method of the thread takes no argument.");

        Launch(parameter, context);
    }

    public void UnsafeStart() => Launch(null, null);

    public void Join() => Join(default(Deadline));

    public bool Join(int millisecondsTimeout) => Join(new Deadline(millisecondsTimeout));

    public bool Join(TimeSpan timeout) => Join(new Deadline(timeout));

    public void Interrupt()
    {
        Interlocked.Exchange(ref _isInterrupted, 1);
        Unpark();
    }

    public void Abort() => throw new PlatformNotSupportedException("A thread cannot be aborted.");

    public static void ResetAbort() => throw new PlatformNotSupportedException("A thread cannot be aborted.");

    public static void Sleep(TimeSpan timeout) => Sleep(Timeout.ToMilliseconds(timeout));

    public static void Sleep(int millisecondsTimeout)
    {
        var deadline = new Deadline(millisecondsTimeout);
        if (millisecondsTimeout == 0)
            YieldCore();
        do
            CurrentThread.ThrowIfInterrupted();
        while (CurrentThread.Park(deadline));
    }

    public static bool Yield()
    {
        YieldCore();
        return true;
    }

    public static void SpinWait(int iterations) => Pause(iterations);

    public static void MemoryBarrier() => Interlocked.MemoryBarrier();

    public override int GetHashCode() => ManagedThreadId;

    /// <summary>
    /// Waits until the thread is unparked, or for no reason. False if the deadline has already passed.
    /// </summary>
    internal bool Park(Deadline deadline)
    {
        long nanoseconds = deadline.NanosecondsLeft;
        if (nanoseconds == 0)
            return false;

        _isWaiting = true;
        ParkCore(nanoseconds);
        _isWaiting = false;
        return true;
    }

    internal void Unpark() => UnparkCore(Volatile.Read(ref _slot));

    internal bool IsInterrupted => Volatile.Read(ref _isInterrupted) != 0;

    internal void ThrowIfInterrupted()
    {
        if (IsInterrupted && Interlocked.Exchange(ref _isInterrupted, 0) != 0)
            throw new ThreadInterruptedException();
    }

    private static int NextId() => MainThreadId + Interlocked.Increment(ref s_otherThreads);

    private static Thread Adopt() => t_current = new Thread(Slot);

    private void Launch(object argument, ExecutionContext context)
    {
        if ((ChangeState(ThreadState.Unstarted, 0) & ThreadState.Unstarted) == 0)
            throw new ThreadStateException("The thread has already been started.");

        _argument = argument;
        CurrentExecutionContext = context;
        try
        {
            StartCore(this, _stackSize);
        }
        catch (OutOfMemoryException)
        {
            ChangeState(0, ThreadState.Unstarted);
            throw;
        }
    }

    // The runtime calls this on the new thread.
    private void Run()
    {
        t_current = this;
        Interlocked.Exchange(ref _slot, Slot);
        if (_start is ThreadStart start)
            start();
        else
            ((ParameterizedThreadStart)_start)(_argument);

        _start = null;
        _argument = null;
        ChangeState(ThreadState.Background, ThreadState.Stopped);
        if (HasOwnedMutex)
            WaitHandle.WakeAll();
    }

    internal static void WaitForForegroundThreads()
    {
        lock (States.Gate)
        {
            while (States.ForegroundCount > 0)
                Monitor.Wait(States.Gate);
        }
    }

    private bool Join(Deadline deadline)
    {
        if ((_state & ThreadState.Unstarted) != 0)
            throw new ThreadStateException("The thread has not been started.");

        lock (States.Gate)
        {
            while (IsAlive && Monitor.Wait(States.Gate, deadline))
            {
            }

            return !IsAlive;
        }
    }

    /// <summary>Returns the previous state.</summary>
    private ThreadState ChangeState(ThreadState cleared, ThreadState set)
    {
        lock (States.Gate)
        {
            ThreadState previous = _state;
            States.ForegroundCount -= IsLivingForeground ? 1 : 0;
            _state = previous & ~cleared | set;
            States.ForegroundCount += IsLivingForeground ? 1 : 0;
            if (IsLivingForeground)
                Runtime.Lifetime.RequestNotice();
            Monitor.PulseAll(States.Gate);
            return previous;
        }
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void StartCore(Thread thread, int stackSize);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CurrentSlot();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ParkCore(long nanoseconds);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void UnparkCore(int slot);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void YieldCore();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Pause(int count);

    private static class States
    {
        public static readonly object Gate = new();
        public static int ForegroundCount;
    }
}
