namespace System.Collections.Specialized;

/// <summary>Describes a change to a collection.</summary>
public class NotifyCollectionChangedEventArgs : EventArgs
{
    public NotifyCollectionChangedEventArgs(NotifyCollectionChangedAction action) : this(action, null, -1, null, -1)
    {
    }

    internal NotifyCollectionChangedEventArgs(
        NotifyCollectionChangedAction action, object[] oldItems, int oldIndex, object[] newItems, int newIndex)
    {
        Action = action;
        OldItems = oldItems;
        OldStartingIndex = oldIndex;
        NewItems = newItems;
        NewStartingIndex = newIndex;
    }

    public NotifyCollectionChangedAction Action { get; }

    public IList OldItems { get; }

    public int OldStartingIndex { get; }

    public IList NewItems { get; }

    public int NewStartingIndex { get; }
}
