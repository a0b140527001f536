namespace System.ComponentModel;

/// <summary>A list that a view can sort, search and watch.</summary>
public interface IBindingList : IList
{
    event ListChangedEventHandler ListChanged;

    bool AllowEdit { get; }

    bool AllowNew { get; }

    bool AllowRemove { get; }

    bool IsSorted { get; }

    ListSortDirection SortDirection { get; }

    PropertyDescriptor? SortProperty { get; }

    bool SupportsChangeNotification { get; }

    bool SupportsSearching { get; }

    bool SupportsSorting { get; }

    object? AddNew();

    void AddIndex(PropertyDescriptor property);

    void RemoveIndex(PropertyDescriptor property);

    void ApplySort(PropertyDescriptor property, ListSortDirection direction);

    void RemoveSort();

    int Find(PropertyDescriptor property, object key);
}
