namespace System.Collections.Immutable;

/// <summary>An immutable dictionary as its interfaces see it, given its map.</summary>
internal interface IMapDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IReadOnlyDictionaryView<TKey, TValue>
{
    Map<TKey, TValue> Map { get; }

    IImmutableDictionary<TKey, TValue> With(Map<TKey, TValue> map);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) =>
        With(Map.Add(key, value));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs) => With(Map.AddRange(pairs));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) =>
        With(Map.SetItem(key, value));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(
        IEnumerable<KeyValuePair<TKey, TValue>> items) => With(Map.SetItems(items));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => With(Map.Remove(key));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) =>
        With(Map.Except(keys));

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => With(Map.Cleared);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Map.Pairs.GetEnumerator();
}
