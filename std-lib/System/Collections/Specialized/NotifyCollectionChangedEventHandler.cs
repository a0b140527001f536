namespace System.Collections.Specialized;

/// <summary>A handler of a change to a collection.</summary>
public delegate void NotifyCollectionChangedEventHandler(object? sender, NotifyCollectionChangedEventArgs e);
