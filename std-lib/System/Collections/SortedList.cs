namespace System.Collections;

/// <summary>Objects kept in the order of their keys.</summary>
public class SortedList : IDictionary, ICloneable
{
    private readonly SortedList<object, object> _pairs;
    private readonly IComparer _comparer;

    public SortedList() : this(0)
    {
    }

    public SortedList(IComparer? comparer) : this(comparer, 0)
    {
    }

    public SortedList(int initialCapacity) : this(null, initialCapacity)
    {
    }

    public SortedList(IComparer? comparer, int capacity) =>
        _pairs = new(capacity, Comparer.Adapt(_comparer = comparer));

    public SortedList(IDictionary d) : this(d, null)
    {
    }

    public SortedList(IDictionary d, IComparer? comparer) : this(comparer)
    {
        Require.NotNull(d, nameof(d));
        for (IDictionaryEnumerator entries = d.GetEnumerator(); entries.MoveNext();)
            Add(entries.Key, entries.Value);
    }

    public virtual int Count => _pairs.Count;

    public virtual ICollection Keys => (ICollection)_pairs.Keys;

    public virtual ICollection Values => (ICollection)_pairs.Values;

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object? this[object key]
    {
        get => _pairs.GetValueOrDefault(key);
        set => _pairs[key] = value;
    }

    public virtual int Capacity
    {
        get => _pairs.Capacity;
        set => _pairs.Capacity = value;
    }

    public virtual void Add(object key, object? value) => _pairs.Add(key, value);

    public virtual void Remove(object key) => _pairs.Remove(key);

    public virtual void RemoveAt(int index) => _pairs.RemoveAt(index);

    public virtual void Clear() => _pairs.Clear();

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _pairs.ContainsKey(key);

    public virtual int IndexOfKey(object key) => _pairs.IndexOfKey(key);

    public virtual object GetKey(int index) => _pairs.GetKeyAtIndex(index);

    public virtual object? GetByIndex(int index) => _pairs.GetValueAtIndex(index);

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Require.NotNull(array, nameof(array));
        foreach (object entry in this)
            array.SetValue(entry, arrayIndex++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs);

    public virtual object Clone() => new SortedList(this, _comparer);

    public virtual bool ContainsValue(object? value) => _pairs.ContainsValue(value);

    public virtual int IndexOfValue(object? value) => _pairs.IndexOfValue(value);

    public virtual IList GetKeyList() => (IList)_pairs.Keys;

    public virtual IList GetValueList() => (IList)_pairs.Values;

    public virtual void SetByIndex(int index, object? value) => _pairs.SetValueAtIndex(index, value);

    public virtual void TrimToSize() => Capacity = Count;

    public static SortedList Synchronized(SortedList list)
    {
        Require.NotNull(list, nameof(list));
        return new SynchronizedSortedList(list);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
