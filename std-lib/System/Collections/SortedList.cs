namespace System.Collections;

/// <summary>Objects kept in the order of their keys.</summary>
public class SortedList : IDictionary
{
    private readonly SortedList<object, object> _pairs;

    public SortedList() : this(null)
    {
    }

    public SortedList(IComparer comparer)
    {
        _pairs = new SortedList<object, object>(Comparer.Adapt(comparer));
    }

    public virtual int Count => _pairs.Count;

    public virtual ICollection Keys => (ICollection)_pairs.Keys;

    public virtual ICollection Values => (ICollection)_pairs.Values;

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object this[object key]
    {
        get => _pairs.GetValueOrDefault(key);
        set => _pairs[key] = value;
    }

    public virtual void Add(object key, object value) => _pairs.Add(key, value);

    public virtual void Remove(object key) => _pairs.Remove(key);

    public virtual void RemoveAt(int index) => _pairs.RemoveAt(index);

    public virtual void Clear() => _pairs.Clear();

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _pairs.ContainsKey(key);

    public virtual int IndexOfKey(object key) => _pairs.IndexOfKey(key);

    public virtual object GetKey(int index) => _pairs.GetKeyAtIndex(index);

    public virtual object GetByIndex(int index) => _pairs.GetValueAtIndex(index);

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Require.NotNull(array, nameof(array));
        foreach (object entry in this)
            array.SetValue(entry, arrayIndex++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
