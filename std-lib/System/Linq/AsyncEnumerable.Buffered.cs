using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

// The operators that take in their whole source before they give anything.
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey>? keyComparer = null)
        where TKey : notnull =>
        Buffered(source, items => items.AggregateBy(keySelector, seed, func, keyComparer));

    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TKey, TAccumulate> seedSelector,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey>? keyComparer = null)
        where TKey : notnull =>
        Buffered(source, items => items.AggregateBy(keySelector, seedSelector, func, keyComparer));

    public static IAsyncEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? keyComparer = null) where TKey : notnull =>
        Buffered(source, items => items.CountBy(keySelector, keyComparer));

    public static IAsyncEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null) => Buffered(source, items => items.GroupBy(keySelector, comparer));

    public static IAsyncEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer = null) =>
        Buffered(source, items => items.GroupBy(keySelector, elementSelector, comparer));

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey>? comparer = null) =>
        Buffered(source, items => items.GroupBy(keySelector, resultSelector, comparer));

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey>? comparer = null) =>
        Buffered(source, items => items.GroupBy(keySelector, elementSelector, resultSelector, comparer));

    public static IAsyncEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer = null) =>
        Buffered(
            outer, inner,
            (outers, inners) => outers.GroupJoin(inners, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static IAsyncEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer = null) =>
        Buffered(
            outer, inner,
            (outers, inners) => outers.Join(inners, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static IAsyncEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner?, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer = null) =>
        Buffered(
            outer, inner,
            (outers, inners) => outers.LeftJoin(inners, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static IOrderedAsyncEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer = null) =>
        new Sorted<TSource>(source, items => items.OrderByDescending(keySelector, comparer));

    public static IOrderedAsyncEnumerable<TSource> OrderBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer = null) =>
        new Sorted<TSource>(source, items => items.OrderBy(keySelector, comparer));

    public static IOrderedAsyncEnumerable<T> OrderDescending<T>(
        this IAsyncEnumerable<T> source, IComparer<T>? comparer = null) =>
        new Sorted<T>(source, items => items.OrderDescending(comparer));

    public static IOrderedAsyncEnumerable<T> Order<T>(this IAsyncEnumerable<T> source, IComparer<T>? comparer = null) =>
        new Sorted<T>(source, items => items.Order(comparer));

    public static IAsyncEnumerable<TSource> Reverse<TSource>(this IAsyncEnumerable<TSource> source) =>
        Buffered(source, items => items.Reverse());

    public static IAsyncEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter?, TInner, TResult> resultSelector,
        IEqualityComparer<TKey>? comparer = null) =>
        Buffered(
            outer, inner,
            (outers, inners) => outers.RightJoin(inners, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static IAsyncEnumerable<TSource> Shuffle<TSource>(this IAsyncEnumerable<TSource> source) =>
        Buffered(source, items => items.Shuffle());

    public static IAsyncEnumerable<TSource> TakeLast<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        Buffered(source, items => items.TakeLast(count));

    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, Range range) =>
        Buffered(source, items => items.Take(range));

    public static IOrderedAsyncEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey>? comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, descending: true);

    public static IOrderedAsyncEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey>? comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, descending: false);

    private static async IAsyncEnumerable<TResult> Buffered<T, TResult>(
        IAsyncEnumerable<T> source, Func<IEnumerable<T>, IEnumerable<TResult>> query,
        [EnumeratorCancellation] CancellationToken cancellation = default)
    {
        foreach (TResult result in query(await source.ToListAsync(cancellation).ConfigureAwait(false)))
            yield return result;
    }

    private static IAsyncEnumerable<TResult> Buffered<TOuter, TInner, TResult>(
        IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner,
        Func<IEnumerable<TOuter>, IEnumerable<TInner>, IEnumerable<TResult>> query) =>
        Whole(inner).SelectMany(inners => Buffered(outer, outers => query(outers, inners)));

    /// <summary>A sequence of one element: all of another.</summary>
    private static IAsyncEnumerable<IEnumerable<T>> Whole<T>(IAsyncEnumerable<T> source) =>
        Buffered(source, items => Enumerable.Repeat(items, 1));

    private sealed class Sorted<T>(IAsyncEnumerable<T> source, Func<IEnumerable<T>, IOrderedEnumerable<T>> sort)
        : IOrderedAsyncEnumerable<T>
    {
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken) =>
            Buffered(source, sort).GetAsyncEnumerator(cancellationToken);

        public IOrderedAsyncEnumerable<T> CreateOrderedAsyncEnumerable<TKey>(
            Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
            new Sorted<T>(source, items => sort(items).CreateOrderedEnumerable(keySelector, comparer, descending));
    }
}
