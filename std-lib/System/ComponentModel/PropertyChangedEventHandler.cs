namespace System.ComponentModel;

/// <summary>A handler of a change to a property.</summary>
public delegate void PropertyChangedEventHandler(object? sender, PropertyChangedEventArgs e);
