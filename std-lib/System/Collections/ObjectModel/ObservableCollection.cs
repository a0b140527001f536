using System.Collections.Specialized;
using System.ComponentModel;

namespace System.Collections.ObjectModel;

/// <summary>A list that announces its changes.</summary>
public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    private int _announcements;

    public ObservableCollection()
    {
    }

    public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection))
    {
    }

    public ObservableCollection(List<T> list) : base(new List<T>(list))
    {
    }

    public virtual event NotifyCollectionChangedEventHandler? CollectionChanged;

    protected virtual event PropertyChangedEventHandler? PropertyChanged;

    event PropertyChangedEventHandler? INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

    protected override void InsertItem(int index, T item)
    {
        CheckReentrancy();
        base.InsertItem(index, item);
        Announce(new(NotifyCollectionChangedAction.Add, item, index));
    }

    protected override void RemoveItem(int index)
    {
        CheckReentrancy();
        T item = this[index];
        base.RemoveItem(index);
        Announce(new(NotifyCollectionChangedAction.Remove, item, index));
    }

    protected override void SetItem(int index, T item)
    {
        CheckReentrancy();
        T old = this[index];
        base.SetItem(index, item);
        Announce(new(NotifyCollectionChangedAction.Replace, item, old, index));
    }

    protected override void ClearItems()
    {
        CheckReentrancy();
        base.ClearItems();
        Announce(new(NotifyCollectionChangedAction.Reset));
    }

    protected virtual void MoveItem(int oldIndex, int newIndex)
    {
        CheckReentrancy();
        T item = this[oldIndex];
        base.RemoveItem(oldIndex);
        base.InsertItem(newIndex, item);
        Announce(new(NotifyCollectionChangedAction.Move, item, newIndex, oldIndex));
    }

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e)
    {
        using (BlockReentrancy())
            CollectionChanged?.Invoke(this, e);
    }

    protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

    protected IDisposable BlockReentrancy()
    {
        _announcements++;
        return new Announcement(this);
    }

    // A lone handler may edit the collection, since no other can then hear of changes out of order.
    protected void CheckReentrancy()
    {
        if (_announcements > 0 && CollectionChanged?.GetInvocationList().Length > 1)
            throw new InvalidOperationException("The collection cannot change while it is announcing a change.");
    }

    private void Announce(NotifyCollectionChangedEventArgs change)
    {
        if (change.OldItems == null || change.NewItems == null)
            OnPropertyChanged(new PropertyChangedEventArgs(nameof(Count)));

        OnPropertyChanged(new PropertyChangedEventArgs("Item[]"));
        OnCollectionChanged(change);
    }

    private sealed class Announcement(ObservableCollection<T> owner) : IDisposable
    {
        public void Dispose() => owner._announcements--;
    }
}
