namespace System.Threading;

/// <summary>The method that a timer calls.</summary>
public delegate void TimerCallback(object? state);
