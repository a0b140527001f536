namespace System.ComponentModel;

/// <summary>A method that hears of an item that is about to be added.</summary>
public delegate void AddingNewEventHandler(object? sender, AddingNewEventArgs e);
