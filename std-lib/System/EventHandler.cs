namespace System;

/// <summary>A handler of an event that carries no data.</summary>
public delegate void EventHandler(object? sender, EventArgs e);
