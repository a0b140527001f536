namespace System.Collections;

/// <summary>A dictionary of objects.</summary>
public class Hashtable : IDictionary
{
    private readonly Dictionary<object, object> _pairs;

    public Hashtable() : this(0)
    {
    }

    public Hashtable(int capacity)
    {
        _pairs = new Dictionary<object, object>(capacity);
    }

    public Hashtable(IEqualityComparer equalityComparer)
    {
        _pairs = new Dictionary<object, object>(
            equalityComparer == null
                ? null
                : EqualityComparer<object>.Create(equalityComparer.Equals, equalityComparer.GetHashCode));
    }

    public Hashtable(IDictionary d) : this()
    {
        Require.NotNull(d, nameof(d));
        foreach (DictionaryEntry entry in d)
            Add(entry.Key, entry.Value);
    }

    public virtual int Count => _pairs.Count;

    public virtual ICollection Keys => _pairs.Keys;

    public virtual ICollection Values => _pairs.Values;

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

    public virtual void Clear() => _pairs.Clear();

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _pairs.ContainsKey(key);

    public virtual bool ContainsValue(object value) => _pairs.ContainsValue(value);

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Require.NotNull(array, nameof(array));
        foreach (object entry in this)
            array.SetValue(entry, arrayIndex++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
