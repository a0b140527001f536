namespace System.Collections.Immutable;

/// <summary>The builder of an immutable dictionary as its interfaces see it, given its map.</summary>
internal interface IMapBuilder<TKey, TValue> : IPairCollection<TKey, TValue>
{
    Map<TKey, TValue> Map { get; }

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => new List<TKey>(Map.Keys).AsReadOnly();

    ICollection<TValue> IDictionary<TKey, TValue>.Values => new List<TValue>(Map.Values).AsReadOnly();

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Map.Pairs.GetEnumerator();
}
