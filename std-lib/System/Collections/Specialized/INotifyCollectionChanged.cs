namespace System.Collections.Specialized;

/// <summary>Announces changes to a collection.</summary>
public interface INotifyCollectionChanged
{
    event NotifyCollectionChangedEventHandler? CollectionChanged;
}
