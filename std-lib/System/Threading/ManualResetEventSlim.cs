namespace System.Threading;

/// <summary>A flag that threads wait to be set, cheaper than a wait handle.</summary>
public class ManualResetEventSlim : IDisposable
{
    private readonly State _state = new();

    public ManualResetEventSlim()
    {
    }

    public ManualResetEventSlim(bool initialState) => _state.IsSet = initialState;

    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState)
    {
    }

    public bool IsSet => _state.IsSet;

    public WaitHandle WaitHandle
    {
        get
        {
            lock (_state)
                return _state.Handle ??= new ManualResetEvent(IsSet);
        }
    }

    public void Set()
    {
        lock (_state)
        {
            _state.IsSet = true;
            _state.Handle?.Set();
            Monitor.PulseAll(_state);
        }
    }

    public void Reset()
    {
        lock (_state)
        {
            _state.IsSet = false;
            _state.Handle?.Reset();
        }
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Timeout.ToMilliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ObjectDisposedException.ThrowIf(_state.IsDisposed, this);
        lock (_state)
            return Monitor.WaitUntil(
                _state, static state => state.IsSet, new Deadline(millisecondsTimeout), cancellationToken);
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) => _state.IsDisposed = true;

    // Apart from the event, so that a program can lock that without disturbing this.
    private sealed class State
    {
        public volatile bool IsSet;
        public bool IsDisposed;
        public ManualResetEvent Handle;
    }
}
