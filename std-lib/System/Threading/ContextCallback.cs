namespace System.Threading;

/// <summary>A method to run in an execution context.</summary>
public delegate void ContextCallback(object? state);
