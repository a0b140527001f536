namespace System.Threading;

/// <summary>
/// A queue of the thread pool. Its own thread takes the newest item, whose data is warm, and others the oldest.
/// </summary>
internal sealed class WorkQueue
{
    private IThreadPoolWorkItem[] _ring = new IThreadPoolWorkItem[32];
    private int _oldest;
    private volatile int _count;
    private SpinLock _lock;

    /// <summary>A hint: it may be out of date.</summary>
    public int Count => _count;

    /// <summary>Exact, and ordered with every <see cref="Add"/>.</summary>
    public bool HasItems()
    {
        _lock.Acquire();
        bool hasItems = _count > 0;
        _lock.Release();
        return hasItems;
    }

    public void Add(IThreadPoolWorkItem item)
    {
        _lock.Acquire();
        try
        {
            if (_count == _ring.Length)
                Grow();
            _ring[(_oldest + _count++) & (_ring.Length - 1)] = item;
        }
        finally
        {
            _lock.Release();
        }
    }

    public IThreadPoolWorkItem Take(bool newest)
    {
        if (_count == 0)
            return null;

        IThreadPoolWorkItem item = null;
        _lock.Acquire();
        if (_count > 0)
        {
            _count--;
            int index = (newest ? _oldest + _count : _oldest++) & (_ring.Length - 1);
            item = _ring[index];
            _ring[index] = null;
        }

        _lock.Release();
        return item;
    }

    private void Grow()
    {
        var ring = new IThreadPoolWorkItem[2 * _ring.Length];
        for (int i = 0; i < _count; i++)
            ring[i] = _ring[(_oldest + i) & (_ring.Length - 1)];
        _ring = ring;
        _oldest = 0;
    }
}
