namespace System;

/// <summary>A handler of an event that carries data.</summary>
public delegate void EventHandler<in TEventArgs>(object? sender, TEventArgs e) where TEventArgs : allows ref struct;
