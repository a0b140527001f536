namespace System;

/// <summary>A handler of an event whose sender's type is known.</summary>
public delegate void EventHandler<in TSender, in TEventArgs>(TSender sender, TEventArgs e)
    where TSender : allows ref struct
    where TEventArgs : allows ref struct;
