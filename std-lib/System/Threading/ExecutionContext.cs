namespace System.Threading;

/// <summary>The values of the <see cref="AsyncLocal{T}"/> variables, which follow work from thread to thread.</summary>
/// <remarks>A context never changes. A thread whose context is null has the empty one.</remarks>
public sealed class ExecutionContext : IDisposable
{
    internal static readonly ExecutionContext Empty = new(Array.Empty<KeyValuePair<IAsyncLocal, object>>(), false);

    private readonly KeyValuePair<IAsyncLocal, object>[] _values;
    private readonly bool _isFlowSuppressed;

    private ExecutionContext(KeyValuePair<IAsyncLocal, object>[] values, bool isFlowSuppressed)
    {
        _values = values;
        _isFlowSuppressed = isFlowSuppressed;
    }

    private static ExecutionContext Current => Thread.CurrentThread.CurrentExecutionContext ?? Empty;

    /// <summary>The current context, or null if its flow is suppressed.</summary>
    public static ExecutionContext? Capture() => Current._isFlowSuppressed ? null : Current;

    public static bool IsFlowSuppressed() => Current._isFlowSuppressed;

    public static AsyncFlowControl SuppressFlow()
    {
        if (IsFlowSuppressed())
            return default;

        Thread.CurrentThread.CurrentExecutionContext = new ExecutionContext(Current._values, true);
        return new AsyncFlowControl(true);
    }

    public static void RestoreFlow()
    {
        if (!IsFlowSuppressed())
            throw new InvalidOperationException("The flow of the context is not suppressed.");

        Thread.CurrentThread.CurrentExecutionContext = new ExecutionContext(Current._values, false);
    }

    public static void Run(ExecutionContext executionContext, ContextCallback callback, object? state)
    {
        if (executionContext == null)
            throw new InvalidOperationException("There is no context to run in.");

        using var scope = new Scope(executionContext);
        callback(state);
    }

    public static void Restore(ExecutionContext executionContext) => Switch(Thread.CurrentThread, executionContext);

    public ExecutionContext CreateCopy() => this;

    public void Dispose()
    {
    }

    /// <summary>
    /// Like <see cref="Capture"/>, but the empty context is null too, which is the cheap and common case.
    /// </summary>
    internal static ExecutionContext ForFlow()
    {
        ExecutionContext current = Thread.CurrentThread.CurrentExecutionContext;
        return current == null || current._isFlowSuppressed ? null : current;
    }

    internal static object Get(IAsyncLocal local) => ValueIn(Thread.CurrentThread.CurrentExecutionContext, local);

    internal static void Set(IAsyncLocal local, object value)
    {
        object previous = Get(local);
        if (previous == value)
            return;

        var values = new List<KeyValuePair<IAsyncLocal, object>>(Current._values);
        values.RemoveAll(pair => pair.Key == local);
        if (value != null)
            values.Add(new KeyValuePair<IAsyncLocal, object>(local, value));
        Thread.CurrentThread.CurrentExecutionContext = new ExecutionContext(values.ToArray(), IsFlowSuppressed());
        local.OnChanged(previous, value, false);
    }

    private static object ValueIn(ExecutionContext context, IAsyncLocal local)
    {
        foreach (KeyValuePair<IAsyncLocal, object> pair in (context ?? Empty)._values)
        {
            if (pair.Key == local)
                return pair.Value;
        }

        return null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Switch(Thread thread, ExecutionContext next)
    {
        ExecutionContext previous = thread.CurrentExecutionContext;
        thread.CurrentExecutionContext = next;
        foreach (KeyValuePair<IAsyncLocal, object> pair in (previous ?? Empty)._values)
        {
            if (ValueIn(next, pair.Key) != pair.Value)
                pair.Key.OnChanged(pair.Value, ValueIn(next, pair.Key), true);
        }

        foreach (KeyValuePair<IAsyncLocal, object> pair in (next ?? Empty)._values)
        {
            if (ValueIn(previous, pair.Key) == null)
                pair.Key.OnChanged(null, pair.Value, true);
        }
    }

    /// <summary>
    /// Undoes, when it is disposed, every change to the thread's execution and synchronization contexts.
    /// </summary>
    internal readonly struct Scope : IDisposable
    {
        private readonly Thread _thread;
        private readonly ExecutionContext _execution;
        private readonly SynchronizationContext _synchronization;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Scope(Thread thread)
        {
            _thread = thread;
            _execution = thread.CurrentExecutionContext;
            _synchronization = thread.CurrentSynchronizationContext;
        }

        /// <summary>Enters <paramref name="context"/> as well.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Scope(ExecutionContext context) : this(Thread.CurrentThread)
        {
            if (context != _execution)
                Switch(_thread, context);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Dispose()
        {
            if (_thread.CurrentSynchronizationContext != _synchronization)
                _thread.CurrentSynchronizationContext = _synchronization;
            if (_thread.CurrentExecutionContext != _execution)
                Switch(_thread, _execution);
        }
    }
}
