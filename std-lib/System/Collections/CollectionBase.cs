namespace System.Collections;

/// <summary>A base for lists of one type of object.</summary>
public abstract class CollectionBase : IList
{
    public int Count => InnerList.Count;

    protected ArrayList InnerList { get; } = new();

    protected IList List => this;

    bool IList.IsFixedSize => false;

    bool IList.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    object IList.this[int index]
    {
        get => InnerList[index];
        set
        {
            OnValidate(value);
            InnerList[index] = value;
        }
    }

    public void Clear() => InnerList.Clear();

    public void RemoveAt(int index) => InnerList.RemoveAt(index);

    public IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    protected virtual void OnValidate(object value) => Require.NotNull(value, nameof(value));

    int IList.Add(object value)
    {
        List.Insert(Count, value);
        return Count - 1;
    }

    void IList.Insert(int index, object value)
    {
        OnValidate(value);
        InnerList.Insert(index, value);
    }

    void IList.Remove(object value) =>
        RemoveAt(
            List.Contains(value) ? List.IndexOf(value) : throw new ArgumentException("The item is not in the list."));

    bool IList.Contains(object value) => InnerList.Contains(value);

    int IList.IndexOf(object value) => InnerList.IndexOf(value);

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}
