namespace System.Threading;

/// <summary>Whether an event lets one waiter through, or all until it is reset.</summary>
public enum EventResetMode
{
    AutoReset,
    ManualReset,
}
