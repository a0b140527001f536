using System.Collections.Specialized;
using System.ComponentModel;

namespace System.Collections.ObjectModel;

/// <summary>A list that announces its changes.</summary>
public class ObservableCollection<T> : Collection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    public ObservableCollection()
    {
    }

    public ObservableCollection(IEnumerable<T> collection) : base(new List<T>(collection))
    {
    }

    public ObservableCollection(List<T> list) : base(new List<T>(list))
    {
    }

    public virtual event NotifyCollectionChangedEventHandler CollectionChanged;

    protected virtual event PropertyChangedEventHandler PropertyChanged;

    event PropertyChangedEventHandler INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    public void Move(int oldIndex, int newIndex) => MoveItem(oldIndex, newIndex);

    protected override void InsertItem(int index, T item)
    {
        base.InsertItem(index, item);
        Announce(NotifyCollectionChangedAction.Add, default, -1, item, index);
    }

    protected override void RemoveItem(int index)
    {
        T item = this[index];
        base.RemoveItem(index);
        Announce(NotifyCollectionChangedAction.Remove, item, index, default, -1);
    }

    protected override void SetItem(int index, T item)
    {
        T old = this[index];
        base.SetItem(index, item);
        Announce(NotifyCollectionChangedAction.Replace, old, index, item, index);
    }

    protected override void ClearItems()
    {
        base.ClearItems();
        Announce(NotifyCollectionChangedAction.Reset, default, -1, default, -1);
    }

    protected virtual void MoveItem(int oldIndex, int newIndex)
    {
        T item = this[oldIndex];
        base.RemoveItem(oldIndex);
        base.InsertItem(newIndex, item);
        Announce(NotifyCollectionChangedAction.Move, item, oldIndex, item, newIndex);
    }

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs e) =>
        CollectionChanged?.Invoke(this, e);

    protected virtual void OnPropertyChanged(PropertyChangedEventArgs e) => PropertyChanged?.Invoke(this, e);

    private void Announce(NotifyCollectionChangedAction action, T oldItem, int oldIndex, T newItem, int newIndex)
    {
        if (oldIndex < 0 || newIndex < 0)
            OnPropertyChanged(new PropertyChangedEventArgs(nameof(Count)));

        OnPropertyChanged(new PropertyChangedEventArgs("Item[]"));
        OnCollectionChanged(
            new NotifyCollectionChangedEventArgs(
                action,
                oldIndex < 0 ? null : new object[] { oldItem },
                oldIndex,
                newIndex < 0 ? null : new object[] { newItem },
                newIndex));
    }
}
