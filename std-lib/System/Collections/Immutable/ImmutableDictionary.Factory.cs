using System.Linq;

namespace System.Collections.Immutable;

/// <summary>Creates immutable dictionaries.</summary>
public static class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>() where TKey : notnull =>
        ImmutableDictionary<TKey, TValue>.Empty;

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        ImmutableDictionary<TKey, TValue>.Empty.AddRange(items);

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() where TKey : notnull =>
        Create<TKey, TValue>().ToBuilder();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) where TKey : notnull =>
        CreateRange(source);

    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey>? keyComparer)
        where TKey : notnull =>
        ImmutableDictionary<TKey, TValue>.Empty.WithComparers(keyComparer);

    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        ImmutableDictionary<TKey, TValue>.Empty.WithComparers(keyComparer, valueComparer);

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        Create<TKey, TValue>(keyComparer).AddRange(items);

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        Create(keyComparer, valueComparer).AddRange(items);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey>? keyComparer)
        where TKey : notnull =>
        CreateRange(keyComparer, source);

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer) where TKey : notnull =>
        Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector)
        where TKey : notnull =>
        source.ToImmutableDictionary(keySelector, elementSelector, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IEqualityComparer<TKey>? keyComparer) where TKey : notnull =>
        source.ToImmutableDictionary(keySelector, elementSelector, keyComparer, null);

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) where TKey : notnull =>
        source.ToImmutableDictionary(keySelector, item => item);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey>? keyComparer,
        IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        CreateRange(keyComparer, valueComparer, source);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this ImmutableDictionary<TKey, TValue>.Builder builder) where TKey : notnull => builder.ToImmutable();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IEqualityComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        Create(keyComparer, valueComparer)
            .AddRange(source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item))));

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? keyComparer)
        where TKey : notnull =>
        source.ToImmutableDictionary(keySelector, item => item, keyComparer);

    public static TValue? GetValueOrDefault<TKey, TValue>(
        this IImmutableDictionary<TKey, TValue> dictionary, TKey key) where TKey : notnull =>
        dictionary.GetValueOrDefault(key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(
        this IImmutableDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) where TKey : notnull =>
        CollectionExtensions.GetValueOrDefault(dictionary, key, defaultValue);

    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(
        params ReadOnlySpan<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        CreateRangeWithOverwrite(null, items);

    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(
        IEqualityComparer<TKey>? keyComparer, params ReadOnlySpan<KeyValuePair<TKey, TValue>> items)
        where TKey : notnull =>
        Create<TKey, TValue>(keyComparer).SetItems(items.ToArray());

    public static bool Contains<TKey, TValue>(this IImmutableDictionary<TKey, TValue> map, TKey key, TValue value)
        where TKey : notnull =>
        map.Contains(KeyValuePair.Create(key, value));
}
