namespace System.Collections;

/// <summary>A base for lists of one type of object.</summary>
public abstract class CollectionBase : IList
{
    protected CollectionBase()
    {
    }

    protected CollectionBase(int capacity) => Capacity = capacity;

    public int Count => InnerList.Count;

    protected ArrayList InnerList { get; } = new();

    protected IList List => this;

    bool IList.IsFixedSize => false;

    bool IList.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    object? IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            object old = InnerList[index];
            OnValidate(value);
            OnSet(index, old, value);
            InnerList[index] = value;
            OnSetComplete(index, old, value);
        }
    }

    public int Capacity
    {
        get => InnerList.Capacity;
        set => InnerList.Capacity = value;
    }

    public void Clear()
    {
        OnClear();
        InnerList.Clear();
        OnClearComplete();
    }

    public void RemoveAt(int index)
    {
        object value = InnerList[index];
        OnValidate(value);
        OnRemove(index, value);
        InnerList.RemoveAt(index);
        OnRemoveComplete(index, value);
    }

    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    protected virtual void OnValidate(object value) => Require.NotNull(value, nameof(value));

    protected virtual void OnClear()
    {
    }

    protected virtual void OnClearComplete()
    {
    }

    protected virtual void OnInsert(int index, object? value)
    {
    }

    protected virtual void OnInsertComplete(int index, object? value)
    {
    }

    protected virtual void OnRemove(int index, object? value)
    {
    }

    protected virtual void OnRemoveComplete(int index, object? value)
    {
    }

    protected virtual void OnSet(int index, object? oldValue, object? newValue)
    {
    }

    protected virtual void OnSetComplete(int index, object? oldValue, object? newValue)
    {
    }

    int IList.Add(object value)
    {
        List.Insert(Count, value);
        return Count - 1;
    }

    void IList.Insert(int index, object value)
    {
        OnValidate(value);
        OnInsert(index, value);
        InnerList.Insert(index, value);
        OnInsertComplete(index, value);
    }

    void IList.Remove(object value) =>
        RemoveAt(
            List.Contains(value) ? List.IndexOf(value) : throw new ArgumentException("The item is not in the list."));

    bool IList.Contains(object value) => InnerList.Contains(value);

    int IList.IndexOf(object value) => InnerList.IndexOf(value);

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}
