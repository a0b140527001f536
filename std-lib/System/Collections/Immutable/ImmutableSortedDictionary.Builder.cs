namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedDictionary<TKey, TValue> where TKey : notnull
{
    /// <summary>Collects edits, and then makes one dictionary of them.</summary>
    public sealed class Builder : IMapBuilder<TKey, TValue>
    {
        private readonly ImmutableSortedDictionary<TKey, TValue> _origin;
        private Map<TKey, TValue> _map;

        internal Builder(ImmutableSortedDictionary<TKey, TValue> origin) => (_origin, _map) = (origin, origin._map);

        public int Count => _map.Count;

        public IEnumerable<TKey> Keys => _map.Keys;

        public IEnumerable<TValue> Values => _map.Values;

        public IComparer<TKey> KeyComparer
        {
            get => _map.Order;
            set => _map = ToImmutable().WithComparers(value)._map;
        }

        public IEqualityComparer<TValue> ValueComparer
        {
            get => _map.ValueEquality;
            set => _map = ToImmutable().WithComparers(KeyComparer, value)._map;
        }

        Map<TKey, TValue> IMapBuilder<TKey, TValue>.Map => _map;

        public TValue this[TKey key]
        {
            get => _map.ValueOf(key);
            set => _map = _map.SetItem(key, value);
        }

        public bool Contains(KeyValuePair<TKey, TValue> item) => _map.Contains(item);

        public bool ContainsKey(TKey key) => TryGetValue(key, out _);

        public bool ContainsValue(TValue value) => _map.ContainsValue(value);

        public bool TryGetKey(TKey equalKey, out TKey actualKey) =>
            _map.TryGetKey(Require.Key(equalKey), out actualKey);

        public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => _map.TryGetValue(key, out value);

        public ref readonly TValue ValueRef(TKey key) => ref _map.ValueOf(key);

        public Enumerator GetEnumerator() => new(_map.Entries);

        public TValue? GetValueOrDefault(TKey key) => GetValueOrDefault(key, default);

        public TValue GetValueOrDefault(TKey key, TValue defaultValue) =>
            TryGetValue(key, out TValue value) ? value : defaultValue;

        public void Add(TKey key, TValue value) => _map = _map.Add(key, value);

        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) => _map = _map.AddRange(items);

        public bool Remove(TKey key) => _map != (_map = _map.Remove(Require.Key(key)));

        public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);

        public void RemoveRange(IEnumerable<TKey> keys) => _map = _map.Except(keys);

        public void Clear() => _map = _map.Cleared;

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => _origin.With(_map);
    }
}
