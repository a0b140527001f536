namespace System.Linq;

/// <summary>The operators that reduce a sequence to one value.</summary>
public static partial class Enumerable
{
    // A count runs the selectors of a query, since programs use it for their effects.
    public static int Count<TSource>(this IEnumerable<TSource> source) => source switch
    {
        Filter<TSource> filter => filter.Count(),
        not Indexed<TSource> { RunsSelector: true } when source.TryGetNonEnumeratedCount(out int count) => count,
        _ => checked((int)source.LongCount()),
    };

    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        int count = 0;
        foreach (TSource item in Scan(source))
            count = checked(count + (predicate(item) ? 1 : 0));

        return count;
    }

    public static long LongCount<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        long count = 0;
        using IEnumerator<TSource> items = source.GetEnumerator();
        while (items.MoveNext())
            count++;

        return count;
    }

    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LongCount();

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        Require.NotNull(source, nameof(source));
        int? known = source switch
        {
            List<TSource> list => list.Count,
            Query<TSource> query => (query as Indexed<TSource>)?.Count,
            ICollection<TSource> sized => sized.Count,
            _ => (source as ICollection)?.Count,
        };
        count = known ?? 0;
        return known.HasValue;
    }

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(func, nameof(func));
        using IEnumerator<TSource> items = source.GetEnumerator();
        TSource result = items.MoveNext() ? items.Current : throw NoElement();
        while (items.MoveNext())
            result = func(result, items.Current);

        return result;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(func, nameof(func));
        foreach (TSource item in Scan(source))
            seed = func(seed, item);

        return seed;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(func, nameof(func));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return resultSelector(source.Aggregate(seed, func));
    }

    public static TSource? Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, -1);

    public static TSource? Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource>? comparer) =>
        Extreme(source, comparer, -1);

    public static TResult? Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source.Select(selector), null, -1);

    public static TSource? MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MinBy(source, keySelector, comparer: null);

    public static TSource? MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        ExtremeBy(source, keySelector, comparer, -1);

    public static TSource? Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, 1);

    public static TSource? Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource>? comparer) =>
        Extreme(source, comparer, 1);

    public static TResult? Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source.Select(selector), null, 1);

    public static TSource? MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MaxBy(source, keySelector, comparer: null);

    public static TSource? MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey>? comparer) =>
        ExtremeBy(source, keySelector, comparer, 1);

    /// <summary>The first element that no other passes in a direction. Nulls are left out.</summary>
    private static T Extreme<T>(IEnumerable<T> source, IComparer<T> comparer, int direction)
    {
        Require.NotNull(source, nameof(source));
        T best = default;
        bool exists = false;
        foreach (T item in Scan(source))
        {
            if (item == null || (exists && !Passes(DefaultComparison.CompareBy(comparer, item, best), direction)))
                continue;

            best = item;
            exists = true;
        }

        return exists || best == null ? best : throw NoElement();
    }

    private static T ExtremeInteger<T>(IEnumerable<T> source, int direction) where T : Numerics.IBinaryInteger<T>
    {
        Require.NotNull(source, nameof(source));
        if (!TryGetSpan(source, out ReadOnlySpan<T> items) || items.IsEmpty)
            return Extreme(source, null, direction);

        return direction > 0 ? Reduction.Max(items) : Reduction.Min(items);
    }

    private static T ExtremeBy<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer, int direction)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(keySelector, nameof(keySelector));
        T best = default;
        TKey bestKey = default;
        bool exists = false;
        foreach (T item in Scan(source))
        {
            TKey key = keySelector(item);
            if (exists
                && (key == null
                    || (bestKey != null
                        && !Passes(DefaultComparison.CompareBy(comparer, key, bestKey), direction))))
                continue;

            best = item;
            bestKey = key;
            exists = true;
        }

        return exists || best == null ? best : throw NoElement();
    }

    private static bool Passes(int order, int direction) => direction > 0 ? order > 0 : order < 0;

    private static T Total<TSource, T>(IEnumerable<TSource> source, Func<TSource, T> selector)
        where T : Numerics.INumber<T>
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(selector, nameof(selector));
        T sum = T.Zero;
        foreach (TSource item in Scan(source))
            sum = checked(sum + selector(item));

        return sum;
    }

    private static T ExtremeOf<TSource, T>(IEnumerable<TSource> source, Func<TSource, T> selector, int direction)
        where T : Numerics.IBinaryInteger<T>
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(selector, nameof(selector));
        Scanner<TSource> items = Scan(source);
        using Scanner<TSource> closing = items;
        T best = items.MoveNext() ? selector(items.Current) : throw NoElement();
        while (items.MoveNext())
        {
            T value = selector(items.Current);
            if (direction > 0 ? value > best : value < best)
                best = value;
        }

        return best;
    }
}
