namespace System.Threading;

/// <summary>
/// A background thread that waits for a handle, and has the pool run a callback each time the wait ends.
/// </summary>
public sealed class RegisteredWaitHandle
{
    private readonly ManualResetEvent _unregistered = new(false);

    internal RegisteredWaitHandle(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, int milliseconds, bool once)
    {
        Require.NotNull(waitObject, nameof(waitObject));
        Require.NotNull(callBack, nameof(callBack));
        void Watch()
        {
            while (WaitHandle.WaitAny(new[] { _unregistered, waitObject }, milliseconds) is int index and not 0)
            {
                ThreadPool.QueueUserWorkItem(
                    timedOut => callBack(state, timedOut), index == WaitHandle.WaitTimeout, false);
                if (once)
                    return;
            }
        }

        new Thread(Watch) { IsBackground = true }.Start();
    }

    public bool Unregister(WaitHandle? waitObject)
    {
        _unregistered.Set();
        (waitObject as EventWaitHandle)?.Set();
        return true;
    }
}
