namespace System;

/// <summary>A handler of an event that carries no data.</summary>
public delegate void EventHandler(object? sender, EventArgs e);

/// <summary>A handler of an event that carries data.</summary>
public delegate void EventHandler<in TEventArgs>(object? sender, TEventArgs e) where TEventArgs : allows ref struct;

/// <summary>A handler of an event whose sender's type is known.</summary>
public delegate void EventHandler<in TSender, in TEventArgs>(TSender sender, TEventArgs e)
    where TSender : allows ref struct
    where TEventArgs : allows ref struct;
