namespace System.Threading;

/// <summary>Decides where callbacks and the rest of async methods run. This one uses the thread pool.</summary>
public class SynchronizationContext
{
    public static SynchronizationContext? Current => Thread.CurrentThread.CurrentSynchronizationContext;

    public static void SetSynchronizationContext(SynchronizationContext? syncContext) =>
        Thread.CurrentThread.CurrentSynchronizationContext = syncContext;

    public virtual void Send(SendOrPostCallback d, object? state) => d(state);

    public virtual void Post(SendOrPostCallback d, object? state) => ThreadPool.QueueUserWorkItem(d.Invoke, state);

    public virtual void OperationStarted()
    {
    }

    public virtual void OperationCompleted()
    {
    }

    public virtual SynchronizationContext CreateCopy() => new();
}
