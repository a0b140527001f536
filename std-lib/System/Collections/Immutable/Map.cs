using System.Linq;

namespace System.Collections.Immutable;

/// <summary>
/// The entries of an immutable set or dictionary: in the order of their keys if it has one, and otherwise of their
/// hashes.
/// </summary>
internal sealed class Map<TKey, TValue>
{
    public readonly IComparer<TKey> Order;
    public readonly IEqualityComparer<TKey> Equality;
    private readonly Tree<Entry> _entries;

    private Map(IComparer<TKey> order, IEqualityComparer<TKey> equality, Tree<Entry> entries)
    {
        Order = order;
        Equality = equality;
        _entries = entries;
    }

    public int Count => _entries.Count;

    public Map<TKey, TValue> Cleared => With(Tree<Entry>.Empty);

    public IEnumerable<KeyValuePair<TKey, TValue>> Pairs => _entries.Items().Select(entry => entry.Pair);

    public IEnumerable<TKey> Keys => _entries.Items().Select(entry => entry.Pair.Key);

    public KeyValuePair<TKey, TValue> this[int index] => _entries[index].Pair;

    public static Map<TKey, TValue> Sorted(IComparer<TKey> order) =>
        new(order ?? Comparer<TKey>.Default, null, Tree<Entry>.Empty);

    public static Map<TKey, TValue> Hashed(IEqualityComparer<TKey> equality) =>
        new(null, equality ?? EqualityComparer<TKey>.Default, Tree<Entry>.Empty);

    /// <summary>The index of a key, or the complement of the index where it belongs.</summary>
    public int IndexOf(TKey key)
    {
        var sought = new Sought(key, HashOf(key), Order);
        int index = _entries.LowerBound(sought);
        for (Entry entry; index < Count && sought.CompareTo(entry = _entries[index]) == 0; index++)
        {
            if (Order != null || Equality.Equals(entry.Pair.Key, key))
                return index;
        }

        return ~index;
    }

    public bool TryGet(TKey key, out KeyValuePair<TKey, TValue> pair)
    {
        int index = IndexOf(key);
        pair = index < 0 ? new KeyValuePair<TKey, TValue>(key, default) : this[index];
        return index >= 0;
    }

    /// <summary>The map with a key set, which is this one if that changes nothing.</summary>
    public Map<TKey, TValue> Set(TKey key, TValue value, bool mayReplace)
    {
        int index = IndexOf(key);
        var entry = new Entry { Hash = HashOf(key), Pair = new KeyValuePair<TKey, TValue>(key, value) };
        if (index < 0)
            return With(_entries.Insert(~index, entry));
        if (DefaultComparison.AreEqual(this[index].Value, value))
            return this;
        if (!mayReplace)
            Throw.DuplicateKey(key);

        return With(_entries.Set(index, entry));
    }

    public Map<TKey, TValue> Remove(TKey key)
    {
        int index = IndexOf(key);
        return index < 0 ? this : With(_entries.RemoveAt(index));
    }

    private int HashOf(TKey key) => key == null || Order != null ? 0 : Equality.GetHashCode(key);

    private Map<TKey, TValue> With(Tree<Entry> entries) => new(Order, Equality, entries);

    private struct Entry
    {
        public int Hash;
        public KeyValuePair<TKey, TValue> Pair;
    }

    private readonly struct Sought : IComparable<Entry>
    {
        private readonly TKey _key;
        private readonly int _hash;
        private readonly IComparer<TKey> _order;

        public Sought(TKey key, int hash, IComparer<TKey> order)
        {
            _key = key;
            _hash = hash;
            _order = order;
        }

        public int CompareTo(Entry other) => _order?.Compare(_key, other.Pair.Key) ?? _hash.CompareTo(other.Hash);
    }
}
