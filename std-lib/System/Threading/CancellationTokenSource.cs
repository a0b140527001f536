using System.Threading.Tasks;

namespace System.Threading;

/// <summary>Cancels the operations that were given its token.</summary>
public class CancellationTokenSource : IDisposable
{
    internal static readonly CancellationTokenSource Canceled = new() { _isCanceled = true };

    // Newest first, which is the order that they run in. Its monitor guards the whole source.
    private readonly LinkedList<KeyValuePair<Action<object>, object>> _callbacks = new();
    private volatile bool _isCanceled;
    private bool _isDisposed;
    private object _runningNode;
    private Thread _cancelingThread;
    private TimerQueue.Entry _timer;
    private ManualResetEvent _event;
    private CancellationTokenRegistration[] _links;

    public CancellationTokenSource()
    {
    }

    public CancellationTokenSource(TimeSpan delay) : this(Timeout.ToMilliseconds(delay, nameof(delay)))
    {
    }

    public CancellationTokenSource(int millisecondsDelay)
    {
        _isCanceled = millisecondsDelay == 0;
        CancelAfter(millisecondsDelay);
    }

    public CancellationTokenSource(TimeSpan delay, TimeProvider timeProvider)
    {
        ITimer timer = timeProvider.CreateTimer(Notify, this, delay, Timeout.InfiniteTimeSpan);
        Token.Register(timer.Dispose);
    }

    public bool IsCancellationRequested => _isCanceled;

    public CancellationToken Token
    {
        get
        {
            ObjectDisposedException.ThrowIf(_isDisposed, this);
            return new CancellationToken(this);
        }
    }

    internal WaitHandle WaitHandle
    {
        get
        {
            ObjectDisposedException.ThrowIf(_isDisposed, this);
            lock (_callbacks)
                return _event ??= new ManualResetEvent(_isCanceled);
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) => Link(new[] { token });

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        Link(new[] { token1, token2 });

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens) =>
        Link(Require.Elements(tokens, nameof(tokens)));

    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens) =>
        Link(tokens);

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        if (Request())
            RunCallbacks(throwOnFirstException);
    }

    public Task CancelAsync()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        return Request() ? Task.Run(() => RunCallbacks(false)) : Task.CompletedTask;
    }

    public void CancelAfter(TimeSpan delay) => CancelAfter(Timeout.ToMilliseconds(delay, nameof(delay)));

    public void CancelAfter(int millisecondsDelay)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        Require.InRange(millisecondsDelay, Timeout.Infinite, int.MaxValue, nameof(millisecondsDelay));
        lock (_callbacks)
        {
            if (!_isCanceled)
                (_timer ??= new TimerQueue.Entry(Notify, this)).Schedule(millisecondsDelay);
        }
    }

    public bool TryReset()
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        lock (_callbacks)
        {
            if (_isCanceled)
                return false;

            _timer?.Cancel();
            _callbacks.Clear();
            return true;
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        _isDisposed = true;
        _timer?.Cancel();
        foreach (CancellationTokenRegistration link in _links.AsSpan())
            link.Unregister();
    }

    internal CancellationTokenRegistration Register(Action<object> callback, object state)
    {
        lock (_callbacks)
        {
            if (!_isCanceled)
                return new(this, _callbacks.AddFirst(new KeyValuePair<Action<object>, object>(callback, state)));
        }

        callback(state);
        return default;
    }

    internal bool Unregister(LinkedListNode<KeyValuePair<Action<object>, object>> node, bool waitsForCallback)
    {
        lock (_callbacks)
        {
            bool isListed = node.List != null;
            if (isListed)
                _callbacks.Remove(node);
            while (waitsForCallback && _runningNode == node && _cancelingThread != Thread.CurrentThread)
                Monitor.Wait(_callbacks);

            return isListed;
        }
    }

    private static CancellationTokenSource Link(ReadOnlySpan<CancellationToken> tokens)
    {
        if (tokens.IsEmpty)
            Throw.Argument("There is no token to link to.", nameof(tokens));

        var source = new CancellationTokenSource { _links = new CancellationTokenRegistration[tokens.Length] };
        for (int i = 0; i < tokens.Length; i++)
            source._links[i] = tokens[i].UnsafeRegister(Notify, source);

        return source;
    }

    private static void Notify(object state)
    {
        var source = (CancellationTokenSource)state;
        if (source.Request())
            source.RunCallbacks(false);
    }

    /// <summary>True for the first request alone.</summary>
    private bool Request()
    {
        lock (_callbacks)
        {
            if (_isCanceled)
                return false;
            _isCanceled = true;
            _timer?.Cancel();
            _event?.Set();
            return true;
        }
    }

    private void RunCallbacks(bool throwOnFirstException)
    {
        List<Exception> failures = null;
        while (StartNextCallback(out KeyValuePair<Action<object>, object> callback))
        {
            try
            {
                callback.Key(callback.Value);
            }
            catch (Exception failure) when (!throwOnFirstException)
            {
                (failures ??= new List<Exception>()).Add(failure);
            }
            finally
            {
                _runningNode = null;
                Monitor.Wake(_callbacks);
            }
        }

        if (failures != null)
            throw new AggregateException(failures);
    }

    private bool StartNextCallback(out KeyValuePair<Action<object>, object> callback)
    {
        lock (_callbacks)
        {
            LinkedListNode<KeyValuePair<Action<object>, object>> node = _callbacks.First;
            callback = node == null ? default : node.Value;
            if (node == null)
                return false;

            _callbacks.Remove(node);
            _runningNode = node;
            _cancelingThread = Thread.CurrentThread;
            return true;
        }
    }
}
