using System.Linq.Expressions;

namespace System.Linq;

// Operators that filter, project and combine.
public static partial class Queryable
{
    public static IQueryable<TSource> Where<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Query(Where, source, predicate);

    public static IQueryable<TSource> Where<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, int, bool>> predicate) =>
        Query(Where, source, predicate);

    public static IQueryable<TResult> OfType<TResult>(this IQueryable source) => Query(OfType<TResult>, source);

    public static IQueryable<TResult> Cast<TResult>(this IQueryable source) => Query(Cast<TResult>, source);

    public static IQueryable<TResult> Select<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, TResult>> selector) =>
        Query(Select, source, selector);

    public static IQueryable<TResult> Select<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, int, TResult>> selector) =>
        Query(Select, source, selector);

    public static IQueryable<TResult> SelectMany<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, IEnumerable<TResult>>> selector) =>
        Query(SelectMany, source, selector);

    public static IQueryable<TResult> SelectMany<TSource, TResult>(
        this IQueryable<TSource> source, Expression<Func<TSource, int, IEnumerable<TResult>>> selector) =>
        Query(SelectMany, source, selector);

    public static IQueryable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, int, IEnumerable<TCollection>>> collectionSelector,
        Expression<Func<TSource, TCollection, TResult>> resultSelector) =>
        Query(SelectMany, source, collectionSelector, resultSelector);

    public static IQueryable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, IEnumerable<TCollection>>> collectionSelector,
        Expression<Func<TSource, TCollection, TResult>> resultSelector) =>
        Query(SelectMany, source, collectionSelector, resultSelector);

    public static IQueryable<TSource> Take<TSource>(this IQueryable<TSource> source, int count) =>
        Query(Take, source, count);

    public static IQueryable<TSource> Take<TSource>(this IQueryable<TSource> source, Range range) =>
        Query(Take, source, range);

    public static IQueryable<TSource> TakeWhile<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Query(TakeWhile, source, predicate);

    public static IQueryable<TSource> TakeWhile<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, int, bool>> predicate) =>
        Query(TakeWhile, source, predicate);

    public static IQueryable<TSource> Skip<TSource>(this IQueryable<TSource> source, int count) =>
        Query(Skip, source, count);

    public static IQueryable<TSource> SkipWhile<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, bool>> predicate) =>
        Query(SkipWhile, source, predicate);

    public static IQueryable<TSource> SkipWhile<TSource>(
        this IQueryable<TSource> source, Expression<Func<TSource, int, bool>> predicate) =>
        Query(SkipWhile, source, predicate);

    public static IQueryable<TSource> Distinct<TSource>(this IQueryable<TSource> source) => Query(Distinct, source);

    public static IQueryable<TSource> Distinct<TSource>(
        this IQueryable<TSource> source, IEqualityComparer<TSource>? comparer) =>
        Query(Distinct, source, comparer);

    public static IQueryable<TSource> DistinctBy<TSource, TKey>(
        this IQueryable<TSource> source, Expression<Func<TSource, TKey>> keySelector) =>
        Query(DistinctBy, source, keySelector);

    public static IQueryable<TSource> DistinctBy<TSource, TKey>(
        this IQueryable<TSource> source,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(DistinctBy, source, keySelector, comparer);

    public static IQueryable<TSource[]> Chunk<TSource>(this IQueryable<TSource> source, int size) =>
        Query(Chunk, source, size);

    public static IQueryable<TSource> Concat<TSource>(this IQueryable<TSource> source1, IEnumerable<TSource> source2) =>
        Query(Concat, source1, source2);

    public static IQueryable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IQueryable<TFirst> source1, IEnumerable<TSecond> source2) =>
        Query(Zip, source1, source2);

    public static IQueryable<TResult> Zip<TFirst, TSecond, TResult>(
        this IQueryable<TFirst> source1,
        IEnumerable<TSecond> source2,
        Expression<Func<TFirst, TSecond, TResult>> resultSelector) =>
        Query(Zip, source1, source2, resultSelector);

    public static IQueryable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IQueryable<TFirst> source1, IEnumerable<TSecond> source2, IEnumerable<TThird> source3) =>
        Query(Zip, source1, source2, source3);

    public static IQueryable<TSource> Union<TSource>(this IQueryable<TSource> source1, IEnumerable<TSource> source2) =>
        Query(Union, source1, source2);

    public static IQueryable<TSource> Union<TSource>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2, IEqualityComparer<TSource>? comparer) =>
        Query(Union, source1, source2, comparer);

    public static IQueryable<TSource> UnionBy<TSource, TKey>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2, Expression<Func<TSource, TKey>> keySelector) =>
        Query(UnionBy, source1, source2, keySelector);

    public static IQueryable<TSource> UnionBy<TSource, TKey>(
        this IQueryable<TSource> source1,
        IEnumerable<TSource> source2,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(UnionBy, source1, source2, keySelector, comparer);

    public static IQueryable<(int Index, TSource Item)> Index<TSource>(this IQueryable<TSource> source) =>
        Query(Index, source);

    public static IQueryable<TSource> Intersect<TSource>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2) =>
        Query(Intersect, source1, source2);

    public static IQueryable<TSource> Intersect<TSource>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2, IEqualityComparer<TSource>? comparer) =>
        Query(Intersect, source1, source2, comparer);

    public static IQueryable<TSource> IntersectBy<TSource, TKey>(
        this IQueryable<TSource> source1, IEnumerable<TKey> source2, Expression<Func<TSource, TKey>> keySelector) =>
        Query(IntersectBy, source1, source2, keySelector);

    public static IQueryable<TSource> IntersectBy<TSource, TKey>(
        this IQueryable<TSource> source1,
        IEnumerable<TKey> source2,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(IntersectBy, source1, source2, keySelector, comparer);

    public static IQueryable<TSource> Except<TSource>(this IQueryable<TSource> source1, IEnumerable<TSource> source2) =>
        Query(Except, source1, source2);

    public static IQueryable<TSource> Except<TSource>(
        this IQueryable<TSource> source1, IEnumerable<TSource> source2, IEqualityComparer<TSource>? comparer) =>
        Query(Except, source1, source2, comparer);

    public static IQueryable<TSource> ExceptBy<TSource, TKey>(
        this IQueryable<TSource> source1, IEnumerable<TKey> source2, Expression<Func<TSource, TKey>> keySelector) =>
        Query(ExceptBy, source1, source2, keySelector);

    public static IQueryable<TSource> ExceptBy<TSource, TKey>(
        this IQueryable<TSource> source1,
        IEnumerable<TKey> source2,
        Expression<Func<TSource, TKey>> keySelector,
        IEqualityComparer<TKey>? comparer) =>
        Query(ExceptBy, source1, source2, keySelector, comparer);

    public static IQueryable<TSource?> DefaultIfEmpty<TSource>(this IQueryable<TSource> source) =>
        Query(DefaultIfEmpty, source);

    public static IQueryable<TSource> DefaultIfEmpty<TSource>(this IQueryable<TSource> source, TSource defaultValue) =>
        Query(DefaultIfEmpty, source, defaultValue);

    public static IQueryable<TSource> SkipLast<TSource>(this IQueryable<TSource> source, int count) =>
        Query(SkipLast, source, count);

    public static IQueryable<TSource> TakeLast<TSource>(this IQueryable<TSource> source, int count) =>
        Query(TakeLast, source, count);

    public static IQueryable<TSource> Append<TSource>(this IQueryable<TSource> source, TSource element) =>
        Query(Append, source, element);

    public static IQueryable<TSource> Prepend<TSource>(this IQueryable<TSource> source, TSource element) =>
        Query(Prepend, source, element);
}
