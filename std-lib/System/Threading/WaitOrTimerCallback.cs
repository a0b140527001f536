namespace System.Threading;

/// <summary>Hears that a wait handle was signaled, or that waiting for it timed out.</summary>
public delegate void WaitOrTimerCallback(object? state, bool timedOut);
