using System.Linq;

namespace System.Collections.Frozen;

/// <summary>Creates frozen dictionaries.</summary>
public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey>? comparer = null)
        where TKey : notnull
    {
        Require.NotNull(source, nameof(source));
        var pairs = new Dictionary<TKey, TValue>(comparer);
        foreach (KeyValuePair<TKey, TValue> pair in source)
            pairs[pair.Key] = pair.Value;

        return FrozenDictionary<TKey, TValue>.Over(pairs);
    }

    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer = null)
        where TKey : notnull =>
        source.ToFrozenDictionary(keySelector, item => item, comparer);

    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer = null) where TKey : notnull =>
        FrozenDictionary<TKey, TElement>.Over(source.ToDictionary(keySelector, elementSelector, comparer));

    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(
        params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) where TKey : notnull => Create(null, source);

    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(
        IEqualityComparer<TKey>? comparer, params ReadOnlySpan<KeyValuePair<TKey, TValue>> source)
        where TKey : notnull =>
        source.ToArray().ToFrozenDictionary(comparer);
}
