namespace System.Collections;

/// <summary>A base for read-only lists of one type of object.</summary>
public abstract class ReadOnlyCollectionBase : ICollection
{
    public virtual int Count => InnerList.Count;

    protected ArrayList InnerList { get; } = new();

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    public virtual IEnumerator GetEnumerator() => InnerList.GetEnumerator();

    void ICollection.CopyTo(Array array, int index) => InnerList.CopyTo(array, index);
}
