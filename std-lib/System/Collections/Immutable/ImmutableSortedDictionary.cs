namespace System.Collections.Immutable;

/// <summary>A sorted dictionary whose edits give new dictionaries, which share most of their storage.</summary>
public sealed partial class ImmutableSortedDictionary<TKey, TValue> : IMapDictionary<TKey, TValue> where TKey : notnull
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(Map<TKey, TValue>.Sorted(null));
    private readonly Map<TKey, TValue> _map;

    private ImmutableSortedDictionary(Map<TKey, TValue> map) => _map = map;

    public int Count => _map.Count;

    public IEnumerable<TKey> Keys => _map.Keys;

    public IEnumerable<TValue> Values => _map.Values;

    public bool IsEmpty => Count == 0;

    public IComparer<TKey> KeyComparer => _map.Order;

    public IEqualityComparer<TValue> ValueComparer => _map.ValueEquality;

    Map<TKey, TValue> IMapDictionary<TKey, TValue>.Map => _map;

    public TValue this[TKey key] => _map.ValueOf(key);

    public bool Contains(KeyValuePair<TKey, TValue> pair) => _map.Contains(pair);

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);

    public bool ContainsValue(TValue value) => _map.ContainsValue(value);

    public bool TryGetKey(TKey equalKey, out TKey actualKey) => _map.TryGetKey(Require.Key(equalKey), out actualKey);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => _map.TryGetValue(key, out value);

    public ref readonly TValue ValueRef(TKey key) => ref _map.ValueOf(key);

    public Enumerator GetEnumerator() => new(_map.Entries);

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) => With(_map.Add(key, value));

    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(_map.AddRange(items));

    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) => With(_map.SetItem(key, value));

    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(_map.SetItems(items));

    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey value) => With(_map.Remove(Require.Key(value)));

    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => With(_map.Except(keys));

    public ImmutableSortedDictionary<TKey, TValue> Clear() => With(_map.Cleared);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey>? keyComparer) =>
        WithComparers(keyComparer, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(
        IComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) =>
        With(_map.Rekeyed(Map<TKey, TValue>.Sorted(keyComparer, valueComparer)));

    public Builder ToBuilder() => new(this);

    IImmutableDictionary<TKey, TValue> IMapDictionary<TKey, TValue>.With(Map<TKey, TValue> map) => With(map);

    private ImmutableSortedDictionary<TKey, TValue> With(Map<TKey, TValue> map) => map == _map ? this : new(map);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly TreeWalk<Map<TKey, TValue>.Entry> _walk;

        internal Enumerator(Tree<Map<TKey, TValue>.Entry> tree) => _walk = new(tree);

        public KeyValuePair<TKey, TValue> Current => _walk.Current.Pair;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _walk.MoveNext();

        public void Reset() => _walk.Reset();

        public void Dispose() => _walk.Dispose();
    }
}
