namespace System.ComponentModel;

/// <summary>A method that hears of a change to a list.</summary>
public delegate void ListChangedEventHandler(object? sender, ListChangedEventArgs e);
