using Change = System.Collections.Specialized.NotifyCollectionChangedAction;

namespace System.Collections.Specialized;

/// <summary>Describes a change to a collection.</summary>
public class NotifyCollectionChangedEventArgs : EventArgs
{
    public NotifyCollectionChangedEventArgs(Change action) => Action = Expect(action, action == Change.Reset);

    public NotifyCollectionChangedEventArgs(Change action, object? changedItem) : this(action, changedItem, -1)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, IList? changedItems) : this(action, changedItems, -1)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, object? changedItem, int index)
        : this(action, action == Change.Reset ? null : new[] { changedItem }, index)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, IList? changedItems, int startingIndex)
    {
        Action = Expect(action, action is Change.Add or Change.Remove or Change.Reset);
        if (action == Change.Add)
            (NewItems, NewStartingIndex) = (changedItems, startingIndex);
        if (action == Change.Remove)
            (OldItems, OldStartingIndex) = (changedItems, startingIndex);
    }

    public NotifyCollectionChangedEventArgs(Change action, object? newItem, object? oldItem)
        : this(action, newItem, oldItem, -1)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, IList newItems, IList oldItems)
        : this(action, newItems, oldItems, -1)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, object? newItem, object? oldItem, int index)
        : this(action, new[] { newItem }, new[] { oldItem }, index)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, IList newItems, IList oldItems, int startingIndex)
    {
        Action = Expect(action, action == Change.Replace);
        (NewItems, NewStartingIndex, OldItems, OldStartingIndex) = (newItems, startingIndex, oldItems, startingIndex);
    }

    public NotifyCollectionChangedEventArgs(Change action, object? changedItem, int index, int oldIndex)
        : this(action, new[] { changedItem }, index, oldIndex)
    {
    }

    public NotifyCollectionChangedEventArgs(Change action, IList? changedItems, int index, int oldIndex)
    {
        Action = Expect(action, action == Change.Move);
        (NewItems, NewStartingIndex, OldItems, OldStartingIndex) = (changedItems, index, changedItems, oldIndex);
    }

    public Change Action { get; }

    public IList? OldItems { get; }

    public int OldStartingIndex { get; } = -1;

    public IList? NewItems { get; }

    public int NewStartingIndex { get; } = -1;

    private static Change Expect(Change action, bool fits) =>
        fits ? action : throw Errors.UnknownOption(nameof(action));
}
