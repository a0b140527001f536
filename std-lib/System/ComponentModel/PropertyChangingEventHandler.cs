namespace System.ComponentModel;

/// <summary>A method that hears of a property that is about to change.</summary>
public delegate void PropertyChangingEventHandler(object? sender, PropertyChangingEventArgs e);
