using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A dictionary whose edits give new dictionaries, which share most of their storage.</summary>
public sealed class ImmutableDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IReadOnlyDictionaryView<TKey, TValue>
{
    public static readonly ImmutableDictionary<TKey, TValue> Empty = new(Map<TKey, TValue>.Hashed(null));
    private readonly Map<TKey, TValue> _map;

    private ImmutableDictionary(Map<TKey, TValue> map)
    {
        _map = map;
    }

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IEqualityComparer<TKey> KeyComparer => _map.Equality;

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

    public ImmutableDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        With(_map.Set(Require.Key(key), value, false));

    public ImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        With(_map.Set(Require.Key(key), value, true));

    public ImmutableDictionary<TKey, TValue> Remove(TKey key) => With(_map.Remove(Require.Key(key)));

    public ImmutableDictionary<TKey, TValue> Clear() => With(_map.Cleared);

    public ImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        pairs.Aggregate(this, (map, pair) => map.Add(pair.Key, pair.Value));

    public ImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        items.Aggregate(this, (map, pair) => map.SetItem(pair.Key, pair.Value));

    public ImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) =>
        keys.Aggregate(this, (map, key) => map.Remove(key));

    public ImmutableDictionary<TKey, TValue> WithComparers(IEqualityComparer<TKey> keyComparer) =>
        With(Map<TKey, TValue>.Hashed(keyComparer)).AddRange(this);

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

    private ImmutableDictionary<TKey, TValue> With(Map<TKey, TValue> map) =>
        map == _map ? this : new ImmutableDictionary<TKey, TValue>(map);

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
        private ImmutableDictionary<TKey, TValue> _map;

        internal Builder(ImmutableDictionary<TKey, TValue> map)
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

        public ImmutableDictionary<TKey, TValue> ToImmutable() => _map;

        public Enumerator GetEnumerator() => _map.GetEnumerator();

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
            GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
