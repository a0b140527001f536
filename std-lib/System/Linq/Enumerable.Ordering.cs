namespace System.Linq;

/// <summary>The operators that sort. Equal elements keep their order.</summary>
public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => Order(source, comparer: null);

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T>? comparer) =>
        source.OrderBy(item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderBy(source, keySelector, comparer: null);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        return new Ordered<TSource>(source, new[] { SortKey<TSource>.Create(keySelector, comparer, false) });
    }

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenBy(source, keySelector, comparer: null);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        return source.CreateOrderedEnumerable(keySelector, comparer, false);
    }

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) =>
        OrderDescending(source, comparer: null);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T>? comparer) =>
        source.OrderByDescending(item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderByDescending(source, keySelector, comparer: null);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        return new Ordered<TSource>(source, new[] { SortKey<TSource>.Create(keySelector, comparer, true) });
    }

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenByDescending(source, keySelector, comparer: null);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        return source.CreateOrderedEnumerable(keySelector, comparer, true);
    }

    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            TSource[] items = source.ToArray();
            Random.Shared.Shuffle(items);
            foreach (TSource item in items)
                yield return item;
        }
    }
}
