namespace System.Threading;

/// <summary>An event that lets one waiter through each time it is set.</summary>
public sealed class AutoResetEvent : EventWaitHandle
{
    public AutoResetEvent(bool initialState) : base(initialState, EventResetMode.AutoReset)
    {
    }
}
