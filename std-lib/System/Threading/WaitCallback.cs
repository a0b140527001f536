namespace System.Threading;

/// <summary>A method for the thread pool to run.</summary>
public delegate void WaitCallback(object? state);
