namespace System.Collections.ObjectModel;

/// <summary>A list whose changes a derived class can watch or refuse.</summary>
public class Collection<T> : IUntypedList<T>, IReadOnlyList<T>
{
    public Collection() : this(new List<T>())
    {
    }

    public Collection(IList<T> list)
    {
        Require.NotNull(list, nameof(list));
        Items = list;
    }

    public int Count => Items.Count;

    protected IList<T> Items { get; }

    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;

    public T this[int index]
    {
        get => Items[index];
        set
        {
            Require.Index(index, Count, nameof(index));
            SetItem(index, value);
        }
    }

    public void Add(T item) => InsertItem(Count, item);

    public void Insert(int index, T item)
    {
        Require.Position(index, Count, nameof(index));
        InsertItem(index, item);
    }

    public void RemoveAt(int index)
    {
        Require.Index(index, Count, nameof(index));
        RemoveItem(index);
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0)
            RemoveItem(index);

        return index >= 0;
    }

    public void Clear() => ClearItems();

    public bool Contains(T item) => Items.Contains(item);

    public int IndexOf(T item) => Items.IndexOf(item);

    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);

    protected virtual void SetItem(int index, T item) => Items[index] = item;

    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);

    protected virtual void ClearItems() => Items.Clear();
}
