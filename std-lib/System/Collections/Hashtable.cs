using System.Linq;

namespace System.Collections;

/// <summary>A dictionary of objects.</summary>
public partial class Hashtable : IDictionary, ICloneable
{
    private readonly ProbingTable _table;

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
        _table = new(capacity, loadFactor, EqualityComparer<object>.Create(KeyEquals, GetHash));
    }

    public Hashtable(IDictionary d, IEqualityComparer? equalityComparer) : this(d, 1, equalityComparer)
    {
    }

    public Hashtable(IDictionary d, float loadFactor) : this(d, loadFactor, null)
    {
    }

    public Hashtable(IDictionary d, float loadFactor, IEqualityComparer? equalityComparer)
        : this(d?.Count ?? 0, loadFactor, equalityComparer)
    {
        Require.NotNull(d, nameof(d));
        for (IDictionaryEnumerator entries = d.GetEnumerator(); entries.MoveNext();)
            Add(entries.Key, entries.Value);
    }

    public virtual int Count => _table.Count;

    public virtual ICollection Keys => new View(this, entry => entry.Key);

    public virtual ICollection Values => new View(this, entry => entry.Value);

    public virtual bool IsFixedSize => false;

    public virtual bool IsReadOnly => false;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual object? this[object key]
    {
        get => _table.TryGetValue(key, out object value) ? value : null;
        set => _table.Set(key, value, mayReplace: true);
    }

    protected IEqualityComparer? EqualityComparer { get; }

    public virtual void Add(object key, object? value) => _table.Set(key, value, mayReplace: false);

    public virtual void Remove(object key) => _table.Remove(key);

    public virtual void Clear() => _table.Clear();

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => _table.TryGetValue(key, out _);

    public virtual bool ContainsValue(object? value) => _table.Entries().Any(entry => Equals(entry.Value, value));

    public virtual void CopyTo(Array array, int arrayIndex) => new View(this, entry => entry).CopyTo(array, arrayIndex);

    public virtual IDictionaryEnumerator GetEnumerator() => new Enumerator(_table, entry => entry);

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
