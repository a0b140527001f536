namespace System.Threading;

/// <summary>An event that lets every waiter through until it is reset.</summary>
public sealed class ManualResetEvent : EventWaitHandle
{
    public ManualResetEvent(bool initialState) : base(initialState, EventResetMode.ManualReset)
    {
    }
}
