namespace System.Linq;

/// <summary>The operators that treat sequences as sets, and keep first occurrences in order.</summary>
public static partial class Enumerable
{
    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) =>
        Distinct(source, comparer: null);

    public static IEnumerable<TSource> Distinct<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource>? comparer) =>
        source.DistinctBy(item => item, comparer);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        DistinctBy(source, keySelector, comparer: null);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var seen = new HashSet<TKey>(comparer);
            foreach (TSource item in source)
            {
                if (seen.Add(keySelector(item)))
                    yield return item;
            }
        }
    }

    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Union(first, second, comparer: null);

    public static IEnumerable<TSource> Union<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource>? comparer) =>
        new Union<TSource>(first, second, comparer);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector) =>
        UnionBy(first, second, keySelector, comparer: null);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first,
        IEnumerable<TSource> second,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        first.Concat(second).DistinctBy(keySelector, comparer);

    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Intersect(first, second, comparer: null);

    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.IntersectBy(second, item => item, comparer);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        IntersectBy(first, second, keySelector, comparer: null);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IEnumerable<TSource> first,
        IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(first, nameof(first));
        Require.NotNull(second, nameof(second));
        Require.NotNull(keySelector, nameof(keySelector));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var keys = new HashSet<TKey>(second, comparer);
            foreach (TSource item in first)
            {
                if (keys.Remove(keySelector(item)))
                    yield return item;
            }
        }
    }

    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Except(first, second, comparer: null);

    public static IEnumerable<TSource> Except<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.ExceptBy(second, item => item, comparer);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        ExceptBy(first, second, keySelector, comparer: null);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first,
        IEnumerable<TKey> second,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(first, nameof(first));
        Require.NotNull(second, nameof(second));
        Require.NotNull(keySelector, nameof(keySelector));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var keys = new HashSet<TKey>(second, comparer);
            foreach (TSource item in first)
            {
                if (keys.Add(keySelector(item)))
                    yield return item;
            }
        }
    }
}
