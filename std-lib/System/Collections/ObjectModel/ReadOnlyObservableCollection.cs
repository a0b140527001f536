using System.Collections.Specialized;
using System.ComponentModel;

namespace System.Collections.ObjectModel;

/// <summary>A view of a list that refuses changes, and passes on its announcements.</summary>
public class ReadOnlyObservableCollection<T> : ReadOnlyCollection<T>, INotifyCollectionChanged, INotifyPropertyChanged
{
    public ReadOnlyObservableCollection(ObservableCollection<T> list) : base(list)
    {
        list.CollectionChanged += (_, change) => OnCollectionChanged(change);
        ((INotifyPropertyChanged)list).PropertyChanged += (_, change) => OnPropertyChanged(change);
    }

    protected virtual event NotifyCollectionChangedEventHandler? CollectionChanged;

    protected virtual event PropertyChangedEventHandler? PropertyChanged;

    event NotifyCollectionChangedEventHandler? INotifyCollectionChanged.CollectionChanged
    {
        add => CollectionChanged += value;
        remove => CollectionChanged -= value;
    }

    event PropertyChangedEventHandler? INotifyPropertyChanged.PropertyChanged
    {
        add => PropertyChanged += value;
        remove => PropertyChanged -= value;
    }

    public static new ReadOnlyObservableCollection<T> Empty => field ??= new([]);

    protected virtual void OnCollectionChanged(NotifyCollectionChangedEventArgs args) =>
        CollectionChanged?.Invoke(this, args);

    protected virtual void OnPropertyChanged(PropertyChangedEventArgs args) => PropertyChanged?.Invoke(this, args);
}
