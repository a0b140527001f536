namespace System.Threading;

/// <summary>A lock that is an object of its own.</summary>
public sealed class Lock
{
    private readonly object _gate = new();

    public bool IsHeldByCurrentThread => Monitor.IsEntered(_gate);

    public void Enter() => Monitor.Enter(_gate);

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public bool TryEnter() => Monitor.TryEnter(_gate);

    public bool TryEnter(int millisecondsTimeout) => Monitor.TryEnter(_gate, millisecondsTimeout);

    public bool TryEnter(TimeSpan timeout) => Monitor.TryEnter(_gate, timeout);

    public void Exit() => Monitor.Exit(_gate);

    /// <summary>Leaves the lock when it is disposed.</summary>
    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            _held?.Exit();
            _held = null;
        }
    }
}
