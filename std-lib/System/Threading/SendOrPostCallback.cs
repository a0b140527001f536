namespace System.Threading;

/// <summary>A method for a synchronization context to run.</summary>
public delegate void SendOrPostCallback(object? state);
