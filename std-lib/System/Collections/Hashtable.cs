namespace System.Collections;

/// <summary>A dictionary of objects.</summary>
public class Hashtable : IDictionary, ICloneable
{
    private readonly Dictionary<object, object> _pairs;

    public Hashtable() : this(0)
    {
    }

    public Hashtable(int capacity) : this(capacity, null)
    {
    }

    public Hashtable(IEqualityComparer? equalityComparer) : this(0, equalityComparer)
    {
    }

    public Hashtable(IDictionary d) : this(d, null)
    {
    }

    public Hashtable(int capacity, IEqualityComparer? equalityComparer) : this(capacity, 1, equalityComparer)
    {
    }

    public Hashtable(int capacity, float loadFactor) : this(capacity, loadFactor, null)
    {
    }

    public Hashtable(int capacity, float loadFactor, IEqualityComparer? equalityComparer)
    {
        if (loadFactor is not (>= 0.1f and <= 1))
            Throw.OutOfRange(nameof(loadFactor));

        EqualityComparer = equalityComparer;
        _pairs = new(capacity, EqualityComparer<object>.Create(KeyEquals, GetHash));
    }

    public Hashtable(IDictionary d, IEqualityComparer? equalityComparer) : this(d, 1, equalityComparer)
    {
    }

    public Hashtable(IDictionary d, float loadFactor) : this(d, loadFactor, null)
    {
    }

    public Hashtable(IDictionary d, float loadFactor, IEqualityComparer? equalityComparer)
        : this(0, loadFactor, equalityComparer)
    {
        Require.NotNull(d, nameof(d));
        for (IDictionaryEnumerator entries = d.GetEnumerator(); entries.MoveNext();)
            Add(entries.Key, entries.Value);
    }

    public virtual int Count => _pairs.Count;

    public virtual ICollection Keys => _pairs.Keys;

    public virtual ICollection Values => _pairs.Values;

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object? this[object key]
    {
        get => _pairs.GetValueOrDefault(key);
        set => _pairs[key] = value;
    }

    protected IEqualityComparer? EqualityComparer { get; }

    public virtual void Add(object key, object? value) => _pairs.Add(key, value);

    public virtual void Remove(object key) => _pairs.Remove(key);

    public virtual void Clear() => _pairs.Clear();

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _pairs.ContainsKey(key);

    public virtual bool ContainsValue(object? value) => _pairs.ContainsValue(value);

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Require.NotNull(array, nameof(array));
        foreach (object entry in this)
            array.SetValue(entry, arrayIndex++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs);

    public virtual object Clone() => new Hashtable(this, EqualityComparer);

    public static Hashtable Synchronized(Hashtable table)
    {
        Require.NotNull(table, nameof(table));
        return new SynchronizedHashtable(table);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected virtual int GetHash(object key) => EqualityComparer?.GetHashCode(key) ?? key.GetHashCode();

    protected virtual bool KeyEquals(object? item, object key) =>
        EqualityComparer?.Equals(item, key) ?? Equals(item, key);
}
