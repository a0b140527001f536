namespace System.Linq;

/// <summary>The operators that group and join by key.</summary>
public static partial class Enumerable
{
    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        GroupBy(source, keySelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer) =>
        source.GroupBy(keySelector, item => item, comparer);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        GroupBy(source, keySelector, elementSelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        Require.NotNull(elementSelector, nameof(elementSelector));
        return Iterate();

        IEnumerable<IGrouping<TKey, TElement>> Iterate()
        {
            foreach (IGrouping<TKey, TElement> group in source.ToLookup(keySelector, elementSelector, comparer))
                yield return group;
        }
    }

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        GroupBy(source, keySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        source.GroupBy(keySelector, item => item, resultSelector, comparer);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        GroupBy(source, keySelector, elementSelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        Require.NotNull(elementSelector, nameof(elementSelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return source.GroupBy(keySelector, elementSelector, comparer).Select(group => resultSelector(group.Key, group));
    }

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? keyComparer = null) where TKey : notnull =>
        source.AggregateBy(keySelector, 0, (count, _) => checked(count + 1), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey>? keyComparer = null)
        where TKey : notnull =>
        source.AggregateBy(keySelector, (TKey _) => seed, func, keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TKey, TAccumulate> seedSelector,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey>? keyComparer = null) where TKey : notnull
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        Require.NotNull(seedSelector, nameof(seedSelector));
        Require.NotNull(func, nameof(func));
        return Iterate();

        IEnumerable<KeyValuePair<TKey, TAccumulate>> Iterate()
        {
            var totals = new Dictionary<TKey, TAccumulate>(keyComparer);
            foreach (TSource item in source)
                Accumulate(totals, keySelector(item), item);

            foreach (KeyValuePair<TKey, TAccumulate> total in totals)
                yield return total;
        }

        void Accumulate(Dictionary<TKey, TAccumulate> totals, TKey key, TSource item)
        {
            ref TAccumulate total = ref totals.FindOrAdd(key, out bool exists);
            total = func(exists ? total : seedSelector(key), item);
        }
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        GroupJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(outer, nameof(outer));
        Require.NotNull(inner, nameof(inner));
        Require.NotNull(outerKeySelector, nameof(outerKeySelector));
        Require.NotNull(innerKeySelector, nameof(innerKeySelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            ILookup<TKey, TInner> lookup = null;
            foreach (TOuter item in outer)
            {
                lookup ??= inner.ToLookup(innerKeySelector, comparer);
                TKey key = outerKeySelector(item);

                // A null key joins with nothing.
                yield return resultSelector(item, key == null ? Empty<TInner>() : lookup[key]);
            }
        }
    }

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        Join(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(outer, nameof(outer));
        Require.NotNull(inner, nameof(inner));
        Require.NotNull(outerKeySelector, nameof(outerKeySelector));
        Require.NotNull(innerKeySelector, nameof(innerKeySelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return outer.GroupJoin(
            inner, outerKeySelector, innerKeySelector, (item, matches) => KeyValuePair.Create(item, matches), comparer)
            .SelectMany(pair => pair.Value, (pair, match) => resultSelector(pair.Key, match));
    }

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner?, TResult> resultSelector) =>
        LeftJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner?, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(outer, nameof(outer));
        Require.NotNull(inner, nameof(inner));
        Require.NotNull(outerKeySelector, nameof(outerKeySelector));
        Require.NotNull(innerKeySelector, nameof(innerKeySelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return outer.GroupJoin(
            inner, outerKeySelector, innerKeySelector, (item, matches) => KeyValuePair.Create(item, matches), comparer)
            .SelectMany(pair => pair.Value.DefaultIfEmpty(), (pair, match) => resultSelector(pair.Key, match));
    }

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter?, TInner, TResult> resultSelector) =>
        RightJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter?, TInner, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer)
    {
        Require.NotNull(outer, nameof(outer));
        Require.NotNull(inner, nameof(inner));
        Require.NotNull(outerKeySelector, nameof(outerKeySelector));
        Require.NotNull(innerKeySelector, nameof(innerKeySelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return inner.LeftJoin(
            outer, innerKeySelector, outerKeySelector, (item, match) => resultSelector(match, item), comparer);
    }
}
