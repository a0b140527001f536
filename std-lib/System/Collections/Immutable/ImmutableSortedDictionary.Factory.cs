using System.Linq;

namespace System.Collections.Immutable;

/// <summary>Creates immutable sorted dictionaries.</summary>
public static class ImmutableSortedDictionary
{
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>() where TKey : notnull =>
        ImmutableSortedDictionary<TKey, TValue>.Empty;

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        ImmutableSortedDictionary<TKey, TValue>.Empty.AddRange(items);

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() where TKey : notnull =>
        Create<TKey, TValue>().ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) where TKey : notnull =>
        CreateRange(source);

    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey>? keyComparer)
        where TKey : notnull =>
        ImmutableSortedDictionary<TKey, TValue>.Empty.WithComparers(keyComparer);

    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(
        IComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        ImmutableSortedDictionary<TKey, TValue>.Empty.WithComparers(keyComparer, valueComparer);

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IComparer<TKey>? keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        Create<TKey, TValue>(keyComparer).AddRange(items);

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) where TKey : notnull =>
        Create(keyComparer, valueComparer).AddRange(items);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IComparer<TKey>? keyComparer) where TKey : notnull =>
        CreateRange(keyComparer, source);

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IComparer<TKey>? keyComparer) where TKey : notnull =>
        Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector)
        where TKey : notnull =>
        source.ToImmutableSortedDictionary(keySelector, elementSelector, null);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IComparer<TKey>? keyComparer) where TKey : notnull =>
        source.ToImmutableSortedDictionary(keySelector, elementSelector, keyComparer, null);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IComparer<TKey>? keyComparer,
        IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        CreateRange(keyComparer, valueComparer, source);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this ImmutableSortedDictionary<TKey, TValue>.Builder builder) where TKey : notnull => builder.ToImmutable();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IComparer<TKey>? keyComparer, IEqualityComparer<TValue>? valueComparer) where TKey : notnull =>
        Create(keyComparer, valueComparer)
            .AddRange(source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item))));
}
