namespace System.Linq;

/// <summary>The operators that copy a sequence into a collection.</summary>
public static partial class Enumerable
{
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        if (TryGetSpan(source, out ReadOnlySpan<TSource> items))
            return items.ToArray();
        return source is Query<TSource> query ? query.ToArray() : new List<TSource>(source).Surrender();
    }

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return source is Query<TSource> query ? query.ToList() : new List<TSource>(source);
    }

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) =>
        ToHashSet(source, comparer: null);

    public static HashSet<TSource> ToHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource>? comparer)
    {
        Require.NotNull(source, nameof(source));
        return new HashSet<TSource>(source, comparer);
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) where TKey : notnull =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey>? comparer) where TKey : notnull
    {
        Require.NotNull(source, nameof(source));
        return new Dictionary<TKey, TValue>(source, comparer);
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source) where TKey : notnull =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey>? comparer) where TKey : notnull =>
        source.ToDictionary(pair => pair.Key, pair => pair.Value, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) where TKey : notnull =>
        ToDictionary(source, keySelector, comparer: null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer)
        where TKey : notnull =>
        source.ToDictionary(keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector)
        where TKey : notnull =>
        ToDictionary(source, keySelector, elementSelector, comparer: null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer) where TKey : notnull
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        Require.NotNull(elementSelector, nameof(elementSelector));
        var dictionary = new Dictionary<TKey, TElement>((source as ICollection<TSource>)?.Count ?? 0, comparer);
        foreach (TSource item in Scan(source))
            dictionary.Add(keySelector(item), elementSelector(item));

        return dictionary;
    }

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToLookup(source, keySelector, comparer: null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer) =>
        source.ToLookup(keySelector, item => item, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToLookup(source, keySelector, elementSelector, comparer: null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        Require.NotNull(elementSelector, nameof(elementSelector));
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (TSource item in Scan(source))
            lookup.GroupOf(keySelector(item)).Items.Add(elementSelector(item));

        return lookup;
    }
}
