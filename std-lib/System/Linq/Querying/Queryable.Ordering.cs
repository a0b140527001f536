using System.Linq.Expressions;

namespace System.Linq;

// Operators that sort, group and join.
public static partial class Queryable
{
    public static IQueryable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, TInner, TResult>> resultSelector) =>
        Query(Join, outer, inner, outerKeySelector, innerKeySelector, resultSelector);

    public static IQueryable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, TInner, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(Join, outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer);

    public static IQueryable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, IEnumerable<TInner>, TResult>> resultSelector) =>
        Query(GroupJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector);

    public static IQueryable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, IEnumerable<TInner>, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(GroupJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer);

    public static IQueryable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, TInner?, TResult>> resultSelector) =>
        Query(LeftJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector);

    public static IQueryable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter, TInner?, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(LeftJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer);

    public static IOrderedQueryable<T> Order<T>(this IQueryable<T> source) =>
        (IOrderedQueryable<T>)Query(Order, source);

    public static IOrderedQueryable<T> Order<T>(this IQueryable<T> source, IComparer<T> comparer) =>
        (IOrderedQueryable<T>)Query(Order, source, comparer);

    public static IOrderedQueryable<TSource> OrderBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        (IOrderedQueryable<TSource>)Query(OrderBy, source, keySelector);

    public static IOrderedQueryable<TSource> OrderBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector, IComparer<TKey>? comparer) =>
        (IOrderedQueryable<TSource>)Query(OrderBy, source, keySelector, comparer);

    public static IOrderedQueryable<T> OrderDescending<T>(this IQueryable<T> source) =>
        (IOrderedQueryable<T>)Query(OrderDescending, source);

    public static IOrderedQueryable<T> OrderDescending<T>(this IQueryable<T> source, IComparer<T> comparer) =>
        (IOrderedQueryable<T>)Query(OrderDescending, source, comparer);

    public static IOrderedQueryable<TSource> OrderByDescending<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        (IOrderedQueryable<TSource>)Query(OrderByDescending, source, keySelector);

    public static IOrderedQueryable<TSource> OrderByDescending<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector, IComparer<TKey>? comparer) =>
        (IOrderedQueryable<TSource>)Query(OrderByDescending, source, keySelector, comparer);

    public static IQueryable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter?, TInner, TResult>> resultSelector) =>
        Query(RightJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector);

    public static IQueryable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IQueryable<TOuter> outer,
        IEnumerable<TInner> inner,
        Expression<Func<TOuter, TKey>> outerKeySelector,
        Expression<Func<TInner, TKey>> innerKeySelector,
        Expression<Func<TOuter?, TInner, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(RightJoin, outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer);

    public static IOrderedQueryable<TSource> ThenBy<TSource, TKey>(
        this IOrderedQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        (IOrderedQueryable<TSource>)Query(ThenBy, source, keySelector);

    public static IOrderedQueryable<TSource> ThenBy<TSource, TKey>(
        this IOrderedQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        IComparer<TKey>? comparer) =>
        (IOrderedQueryable<TSource>)Query(ThenBy, source, keySelector, comparer);

    public static IOrderedQueryable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        (IOrderedQueryable<TSource>)Query(ThenByDescending, source, keySelector);

    public static IOrderedQueryable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        IComparer<TKey>? comparer) =>
        (IOrderedQueryable<TSource>)Query(ThenByDescending, source, keySelector, comparer);

    public static IQueryable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        Query(GroupBy, source, keySelector);

    public static IQueryable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TSource, TElement>> elementSelector) =>
        Query(GroupBy, source, keySelector, elementSelector);

    public static IQueryable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(GroupBy, source, keySelector, comparer);

    public static IQueryable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TSource, TElement>> elementSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(GroupBy, source, keySelector, elementSelector, comparer);

    public static IQueryable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TSource, TElement>> elementSelector,
        Expression<Func<TKey, IEnumerable<TElement>, TResult>> resultSelector) =>
        Query(GroupBy, source, keySelector, elementSelector, resultSelector);

    public static IQueryable<TResult> GroupBy<TSource, TKey, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TKey, IEnumerable<TSource>, TResult>> resultSelector) =>
        Query(GroupBy, source, keySelector, resultSelector);

    public static IQueryable<TResult> GroupBy<TSource, TKey, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TKey, IEnumerable<TSource>, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(GroupBy, source, keySelector, resultSelector, comparer);

    public static IQueryable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TSource, TElement>> elementSelector,
        Expression<Func<TKey, IEnumerable<TElement>, TResult>> resultSelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(GroupBy, source, keySelector, elementSelector, resultSelector, comparer);

    public static IQueryable<TSource> Reverse<TSource>(this IQueryable<TSource> source) => Query(Reverse, source);

    public static IQueryable<TSource> Shuffle<TSource>(this IQueryable<TSource> source) => Query(Shuffle, source);

    public static IQueryable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer = null) where TKey : notnull =>
        Query(CountBy, source, keySelector, comparer);

    public static IQueryable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        TAccumulate seed,
        Expression<Func<TAccumulate, TSource, TAccumulate>> func,
        IEqualityComparer<TKey>? keyComparer = null) where TKey : notnull =>
        Query(AggregateBy, source, keySelector, seed, func, keyComparer);

    public static IQueryable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        Expression<Func<TKey, TAccumulate>> seedSelector,
        Expression<Func<TAccumulate, TSource, TAccumulate>> func,
        IEqualityComparer<TKey>? keyComparer = null) where TKey : notnull =>
        Query(AggregateBy, source, keySelector, seedSelector, func, keyComparer);
}
