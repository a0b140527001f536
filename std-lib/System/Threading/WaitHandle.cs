namespace System.Threading;

/// <summary>Something that threads can wait for, alone or among others. It is private to the process.</summary>
public abstract class WaitHandle : IDisposable
{
    public const int WaitTimeout = 258;

    // One monitor serves all handles, which is what makes waiting for several of them atomic.
    private protected static readonly object Gate = new();

    private bool _isDisposed;

    private protected virtual bool IsSignaled =>
        throw new NotSupportedException("The handle wraps nothing to wait for.");

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);

    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Timeout.ToMilliseconds(timeout));

    public virtual bool WaitOne(int millisecondsTimeout) => WaitAll(new[] { this }, millisecondsTimeout);

    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual bool WaitOne(TimeSpan timeout, bool exitContext) => WaitOne(timeout);

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);

    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAll(waitHandles, Timeout.ToMilliseconds(timeout));

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        lock (Gate)
        {
            if (!Await(
                waitHandles, millisecondsTimeout, _ => Array.TrueForAll(waitHandles, handle => handle.IsSignaled)))
                return false;

            foreach (WaitHandle handle in waitHandles)
                handle.Consume();
            return true;
        }
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAny(waitHandles, Timeout.ToMilliseconds(timeout));

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        int first = -1;
        lock (Gate)
        {
            if (!Await(
                waitHandles, millisecondsTimeout, _ => (first = Array.FindIndex(waitHandles, h => h.IsSignaled)) >= 0))
                return WaitTimeout;

            waitHandles[first].Consume();
            return first;
        }
    }

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn) =>
        SignalAndWait(toSignal, toWaitOn, Timeout.Infinite, false);

    public static bool SignalAndWait(
        WaitHandle toSignal, WaitHandle toWaitOn, int millisecondsTimeout, bool exitContext)
    {
        Require.NotNull(toSignal, nameof(toSignal));
        Require.NotNull(toWaitOn, nameof(toWaitOn));
        lock (Gate)
        {
            (toSignal as EventWaitHandle)?.Set();
            (toSignal as Semaphore)?.Release();
            (toSignal as Mutex)?.ReleaseMutex();
            return toWaitOn.WaitOne(millisecondsTimeout);
        }
    }

    public virtual void Close() => Dispose();

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool explicitDisposing) => _isDisposed = true;

    /// <summary>Has every waiting thread look at its handles again.</summary>
    internal static void WakeAll() => Monitor.Wake(Gate);

    /// <summary>Does what a successful wait does to the handle.</summary>
    private protected virtual void Consume()
    {
    }

    private protected void RequireOpen() => ObjectDisposedException.ThrowIf(_isDisposed, this);

    private static bool Await(WaitHandle[] waitHandles, int millisecondsTimeout, Func<object, bool> condition)
    {
        if (Require.Elements(waitHandles, nameof(waitHandles)).IsEmpty)
            Throw.Argument("There is no handle to wait for.", nameof(waitHandles));
        foreach (WaitHandle handle in waitHandles)
        {
            Require.NotNull(handle, nameof(waitHandles));
            handle.RequireOpen();
        }

        return Monitor.WaitUntil(Gate, condition, new Deadline(millisecondsTimeout));
    }
}
