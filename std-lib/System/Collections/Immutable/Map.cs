using System.Linq;

namespace System.Collections.Immutable;

/// <summary>
/// The entries of an immutable set or dictionary: in the order of their keys if it has one, and otherwise of their
/// hashes. An edit that changes nothing gives the same map.
/// </summary>
internal sealed class Map<TKey, TValue>
{
    public readonly Tree<Entry> Entries;
    private readonly Rules _rules;

    private Map(Rules rules, Tree<Entry> entries) => (_rules, Entries) = (rules, entries);

    public int Count => Entries.Count;

    public IComparer<TKey> Order => _rules.Order ?? Comparer<TKey>.Default;

    public IEqualityComparer<TKey> Equality => _rules.Equality ?? EqualityComparer<TKey>.Default;

    public IEqualityComparer<TValue> ValueEquality => _rules.ValueEquality ?? EqualityComparer<TValue>.Default;

    public Map<TKey, TValue> Cleared => With(Tree<Entry>.Empty);

    public IEnumerable<KeyValuePair<TKey, TValue>> Pairs => Walk(entry => entry.Pair);

    public IEnumerable<TKey> Keys => Walk(entry => entry.Key);

    public IEnumerable<TValue> Values => Walk(entry => entry.Value);

    public static Map<TKey, TValue> Sorted(IComparer<TKey> order, IEqualityComparer<TValue> values = null) =>
        new(
            new Rules(true, DefaultComparison.Unless(order), null, DefaultComparison.Unless(values)),
            Tree<Entry>.Empty);

    public static Map<TKey, TValue> Hashed(IEqualityComparer<TKey> equality, IEqualityComparer<TValue> values = null) =>
        new(
            new Rules(false, null, DefaultComparison.Unless(equality), DefaultComparison.Unless(values)),
            Tree<Entry>.Empty);

    /// <summary>The index of a key, or the complement of the index where it belongs.</summary>
    public int IndexOf(TKey key)
    {
        int index = 0;
        return Find(Entries, key, HashOf(key), ref index) != null ? index : ~index;
    }

    public bool Contains(TKey key) => Find(key) != null;

    public bool Contains(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && AreEqual(value, pair.Value);

    public bool ContainsValue(TValue value) => Values.Contains(value, _rules.ValueEquality);

    public bool TryGetKey(TKey key, out TKey actual)
    {
        Tree<Entry> node = Find(key);
        actual = node != null ? node.Value.Key : key;
        return node != null;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        Tree<Entry> node = Find(Require.Key(key));
        value = node != null ? node.Value.Value : default;
        return node != null;
    }

    public ref readonly TValue ValueOf(TKey key)
    {
        Tree<Entry> node = Find(Require.Key(key));
        if (node == null)
            Throw.KeyNotFound(key);

        return ref node.Value.Value;
    }

    public IEnumerable<TKey> KeysDescending()
    {
        for (int index = Count - 1; index >= 0; index--)
            yield return Entries[index].Key;
    }

    public Map<TKey, TValue> Add(TKey key, TValue value) => Set(Require.Key(key), value, mayReplace: false);

    public Map<TKey, TValue> SetItem(TKey key, TValue value) => Set(Require.Key(key), value, mayReplace: true);

    public Map<TKey, TValue> Include(TKey key) => Set(key, default, mayReplace: false);

    public Map<TKey, TValue> Remove(TKey key) =>
        IndexOf(key) is >= 0 and int index ? With(Entries.RemoveAt(index)) : this;

    public Map<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        Count == 0 && pairs is IMapDictionary<TKey, TValue> other && IsLike(other.Map)
            ? other.Map
            : pairs.Aggregate(this, (map, pair) => map.Add(pair.Key, pair.Value));

    public Map<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        pairs.Aggregate(this, (map, pair) => map.SetItem(pair.Key, pair.Value));

    /// <summary>These entries under the comparers of an empty map.</summary>
    public Map<TKey, TValue> Rekeyed(Map<TKey, TValue> empty) =>
        IsLike(empty)
            ? this
            : Pairs.Aggregate(empty, (map, pair) => map.Set(pair.Key, pair.Value, mayReplace: false));

    public Map<TKey, TValue> Union(IEnumerable<TKey> keys) =>
        Count == 0 && keys is IMapSet<TKey> { Map: Map<TKey, TValue> other } && IsLike(other)
            ? other
            : keys.Aggregate(this, (map, key) => map.Include(key));

    public Map<TKey, TValue> Except(IEnumerable<TKey> keys) => keys.Aggregate(this, (map, key) => map.Remove(key));

    public Map<TKey, TValue> Intersect(IEnumerable<TKey> keys) => Cleared.Union(keys.Where(Contains));

    public Map<TKey, TValue> SymmetricExcept(IEnumerable<TKey> keys) =>
        Cleared.Union(keys).Keys.Aggregate(this, (map, key) => Contains(key) ? map.Remove(key) : map.Include(key));

    public bool Overlaps(IEnumerable<TKey> keys) => keys.Any(Contains);

    public bool IsSubsetOf(IEnumerable<TKey> keys) => Cleared.Union(keys).IsSupersetOf(Keys);

    public bool IsSupersetOf(IEnumerable<TKey> keys) => keys.All(Contains);

    public bool IsProperSubsetOf(IEnumerable<TKey> keys) => Cleared.Union(keys).IsProperSupersetOf(Keys);

    public bool IsProperSupersetOf(IEnumerable<TKey> keys) =>
        Cleared.Union(keys) is var other && other.Count < Count && IsSupersetOf(other.Keys);

    public bool SetEquals(IEnumerable<TKey> keys) =>
        Cleared.Union(keys) is var other && other.Count == Count
            && (other.Entries == Entries || IsSupersetOf(other.Keys));

    private Map<TKey, TValue> Set(TKey key, TValue value, bool mayReplace)
    {
        int index = 0;
        var entry = new Entry(HashOf(key), key, value);
        if (Find(Entries, key, entry.Hash, ref index) is not { } node)
            return With(Entries.Insert(index, entry));
        if (AreEqual(node.Value.Value, value))
            return this;
        if (!mayReplace)
            Throw.DuplicateKey(key);

        return With(Entries.Set(index, entry));
    }

    private Tree<Entry> Find(TKey key)
    {
        (Tree<Entry> node, int hash, int index) = (Entries, HashOf(key), 0);
        while (node.Count > 0 && node.Value.Hash != hash)
            node = hash < node.Value.Hash ? node.Left : node.Right;
        return Find(node, key, hash, ref index);
    }

    /// <summary>The node of a key, or null. The index grows by the number of entries that come before it.</summary>
    private Tree<Entry> Find(Tree<Entry> node, TKey key, int hash, ref int index)
    {
        while (node.Count > 0)
        {
            int order = _rules.IsSorted
                ? DefaultComparison.CompareBy(_rules.Order, key, node.Value.Key)
                : hash.CompareTo(node.Value.Hash);
            if (order == 0 && (_rules.IsSorted || DefaultComparison.AreEqualBy(_rules.Equality, node.Value.Key, key)))
            {
                index += node.Left.Count;
                return node;
            }

            // Other keys with this hash can lie on either side.
            int before = index;
            if (order == 0 && Find(node.Left, key, hash, ref index) is { } found)
                return found;

            (index, node) = order < 0 ? (before, node.Left) : (before + node.Left.Count + 1, node.Right);
        }

        return null;
    }

    private bool IsLike(Map<TKey, TValue> other) => _rules.AreSameAs(other._rules);

    private int HashOf(TKey key) =>
        key == null || _rules.IsSorted ? 0 : _rules.Equality?.GetHashCode(key) ?? key.GetHashCode();

    private bool AreEqual(TValue x, TValue y) => DefaultComparison.AreEqualBy(_rules.ValueEquality, x, y);

    private Map<TKey, TValue> With(Tree<Entry> entries) => entries == Entries ? this : new(_rules, entries);

    private IEnumerable<T> Walk<T>(Func<Entry, T> select)
    {
        for (var walk = new TreeWalk<Entry>(Entries); walk.MoveNext();)
            yield return select(walk.Current);
    }

    public readonly struct Entry(int hash, TKey key, TValue value)
    {
        public readonly int Hash = hash;
        public readonly TKey Key = key;
        public readonly TValue Value = value;

        public KeyValuePair<TKey, TValue> Pair => new(Key, Value);
    }

    /// <summary>How keys and values compare. A null comparer is the default one.</summary>
    private sealed class Rules(
        bool isSorted, IComparer<TKey> order, IEqualityComparer<TKey> equality, IEqualityComparer<TValue> valueEquality)
    {
        public readonly bool IsSorted = isSorted;
        public readonly IComparer<TKey> Order = order;
        public readonly IEqualityComparer<TKey> Equality = equality;
        public readonly IEqualityComparer<TValue> ValueEquality = valueEquality;

        public bool AreSameAs(Rules other) =>
            IsSorted == other.IsSorted && Order == other.Order && Equality == other.Equality
            && ValueEquality == other.ValueEquality;
    }
}
