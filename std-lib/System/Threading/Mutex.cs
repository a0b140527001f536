namespace System.Threading;

/// <summary>A lock that can be waited for among other handles.</summary>
public sealed class Mutex : WaitHandle
{
    private Thread _owner;
    private int _depth;

    public Mutex()
    {
    }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned)
            Consume();
    }

    private protected override bool IsSignaled => _owner == null || _owner == Thread.CurrentThread || !_owner.IsAlive;

    public void ReleaseMutex()
    {
        RequireOpen();
        lock (Gate)
        {
            if (_owner != Thread.CurrentThread)
                throw new ApplicationException("The thread does not hold the mutex.");
            if (--_depth == 0)
                _owner = null;
            Monitor.PulseAll(Gate);
        }
    }

    private protected override void Consume()
    {
        bool isAbandoned = _owner is { IsAlive: false };
        (_owner, _depth) = (Thread.CurrentThread, isAbandoned ? 1 : _depth + 1);
        _owner.HasOwnedMutex = true;
        if (isAbandoned)
            throw new AbandonedMutexException();
    }
}
