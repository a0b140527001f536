namespace System.Threading;

/// <summary>The method that a thread runs, with the argument it was started with.</summary>
public delegate void ParameterizedThreadStart(object? obj);
