using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A sorted dictionary whose edits give new dictionaries, which share most of their storage.</summary>
public sealed class ImmutableSortedDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IReadOnlyDictionaryView<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(Map<TKey, TValue>.Sorted(null));
    private readonly Map<TKey, TValue> _map;

    private ImmutableSortedDictionary(Map<TKey, TValue> map)
    {
        _map = map;
    }

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IComparer<TKey> KeyComparer => _map.Order;

    public IEnumerable<TKey> Keys => _map.Keys;

    public IEnumerable<TValue> Values => _map.Pairs.Select(pair => pair.Value);

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value))
                Throw.KeyNotFound(key);

            return value;
        }
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);

    public bool ContainsValue(TValue value) => Values.Contains(value);

    public bool TryGetValue(TKey key, out TValue value)
    {
        bool found = _map.TryGet(Require.Key(key), out KeyValuePair<TKey, TValue> pair);
        value = pair.Value;
        return found;
    }

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        With(_map.Set(Require.Key(key), value, false));

    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        With(_map.Set(Require.Key(key), value, true));

    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey value) => With(_map.Remove(Require.Key(value)));

    public ImmutableSortedDictionary<TKey, TValue> Clear() => With(_map.Cleared);

    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        items.Aggregate(this, (map, pair) => map.Add(pair.Key, pair.Value));

    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        items.Aggregate(this, (map, pair) => map.SetItem(pair.Key, pair.Value));

    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) =>
        keys.Aggregate(this, (map, key) => map.Remove(key));

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) =>
        With(Map<TKey, TValue>.Sorted(keyComparer)).AddRange(this);

    public Builder ToBuilder() => new(this);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) =>
        Add(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        AddRange(pairs);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) =>
        RemoveRange(keys);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) =>
        SetItem(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        SetItems(items);

    public Enumerator GetEnumerator() => new(_map.Pairs);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    private ImmutableSortedDictionary<TKey, TValue> With(Map<TKey, TValue> map) =>
        map == _map ? this : new ImmutableSortedDictionary<TKey, TValue>(map);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly IEnumerator<KeyValuePair<TKey, TValue>> _items;

        internal Enumerator(IEnumerable<KeyValuePair<TKey, TValue>> items)
        {
            _items = items.GetEnumerator();
        }

        public KeyValuePair<TKey, TValue> Current => _items.Current;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _items.MoveNext();

        public void Reset() => _items.Reset();

        public void Dispose()
        {
        }
    }

    /// <summary>Collects edits, and then makes one dictionary of them.</summary>
    public sealed class Builder : IReadOnlyDictionary<TKey, TValue>
    {
        private ImmutableSortedDictionary<TKey, TValue> _map;

        internal Builder(ImmutableSortedDictionary<TKey, TValue> map)
        {
            _map = map;
        }

        public int Count => _map.Count;

        public IEnumerable<TKey> Keys => _map.Keys;

        public IEnumerable<TValue> Values => _map.Values;

        public TValue this[TKey key]
        {
            get => _map[key];
            set => _map = _map.SetItem(key, value);
        }

        public bool ContainsKey(TKey key) => _map.ContainsKey(key);

        public bool TryGetValue(TKey key, out TValue value) => _map.TryGetValue(key, out value);

        public TValue GetValueOrDefault(TKey key) => GetValueOrDefault(key, default);

        public TValue GetValueOrDefault(TKey key, TValue defaultValue) =>
            TryGetValue(key, out TValue value) ? value : defaultValue;

        public void Add(TKey key, TValue value) => _map = _map.Add(key, value);

        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) => _map = _map.AddRange(items);

        public bool Remove(TKey key) => _map != (_map = _map.Remove(key));

        public void Clear() => _map = _map.Clear();

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => _map;

        public Enumerator GetEnumerator() => _map.GetEnumerator();

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
            GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
