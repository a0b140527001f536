namespace System.Linq;

/// <summary>The operators that pick one element, or test them all.</summary>
public static partial class Enumerable
{
    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        TryFirst(source, out TSource item) ? item : throw NoElement();

    public static TSource? FirstOrDefault<TSource>(this IEnumerable<TSource> source) =>
        source.FirstOrDefault(default(TSource));

    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryFirst(source, out TSource item) ? item : defaultValue;

    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryFirst(source, predicate, out TSource item) ? item : throw NoElement();

    public static TSource? FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.FirstOrDefault(predicate, default(TSource));

    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryFirst(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        TryLast(source, out TSource item) ? item : throw NoElement();

    public static TSource? LastOrDefault<TSource>(this IEnumerable<TSource> source) =>
        source.LastOrDefault(default(TSource));

    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TryLast(source, out TSource item) ? item : defaultValue;

    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TryLast(source, predicate, out TSource item) ? item : throw NoElement();

    public static TSource? LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.LastOrDefault(predicate, default(TSource));

    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TryLast(source, predicate, out TSource item) ? item : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        TrySingle(source, out TSource item) ? item : throw NoElement();

    public static TSource? SingleOrDefault<TSource>(this IEnumerable<TSource> source) =>
        source.SingleOrDefault(default(TSource));

    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        TrySingle(source, out TSource item) ? item : defaultValue;

    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TrySingle(source.Where(predicate), out TSource item) ? item : throw NoElement();

    public static TSource? SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        source.SingleOrDefault(predicate, default(TSource));

    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        TrySingle(source.Where(predicate), out TSource item) ? item : defaultValue;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        TryElementAt(source, index, out TSource item) ? item : throw new ArgumentOutOfRangeException(nameof(index));

    public static TSource? ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        TryElementAt(source, index, out TSource item) ? item : default;

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index) =>
        TryElementAt(source, index, out TSource item) ? item : throw new ArgumentOutOfRangeException(nameof(index));

    public static TSource? ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) =>
        TryElementAt(source, index, out TSource item) ? item : default;

    public static bool Any<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        if (source.TryGetNonEnumeratedCount(out int count))
            return count > 0;

        using IEnumerator<TSource> items = source.GetEnumerator();
        return items.MoveNext();
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        foreach (TSource item in Scan(source))
        {
            if (predicate(item))
                return true;
        }

        return false;
    }

    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        foreach (TSource item in Scan(source))
        {
            if (!predicate(item))
                return false;
        }

        return true;
    }

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) => source switch
    {
        ICollection<TSource> collection => collection.Contains(value),
        Integers range => range.Contains((int)(object)value),
        _ => source.Contains(value, null),
    };

    public static bool Contains<TSource>(
        this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource>? comparer)
    {
        Require.NotNull(source, nameof(source));
        foreach (TSource item in Scan(source))
        {
            if (DefaultComparison.AreEqualBy(comparer, item, value))
                return true;
        }

        return false;
    }

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        SequenceEqual(first, second, comparer: null);

    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource>? comparer)
    {
        Require.NotNull(first, nameof(first));
        Require.NotNull(second, nameof(second));
        if (TryGetSpan(first, out ReadOnlySpan<TSource> these) && TryGetSpan(second, out ReadOnlySpan<TSource> those))
            return these.SequenceEqual(those, comparer);

        using IEnumerator<TSource> left = first.GetEnumerator();
        using IEnumerator<TSource> right = second.GetEnumerator();
        while (left.MoveNext())
        {
            if (!right.MoveNext() || !DefaultComparison.AreEqualBy(comparer, left.Current, right.Current))
                return false;
        }

        return !right.MoveNext();
    }

    private static Exception NoElement() => new InvalidOperationException("The sequence has no such element.");

    private static bool TryFirst<T>(IEnumerable<T> source, out T found)
    {
        Require.NotNull(source, nameof(source));
        if (TryGetSpan(source, out ReadOnlySpan<T> span))
            return TryAt(span, 0, out found);
        if (source is IList<T> or Indexed<T>)
            return TryElementAt(source, 0, out found);
        if (source is Ordered<T> { OnlyKey: SortKey<T> key, Source: var unordered })
            return key.TryFirst(unordered, out found);

        using IEnumerator<T> items = source is Ordered<T> ordered ? ordered.Leading(1) : source.GetEnumerator();
        bool exists = items.MoveNext();
        found = exists ? items.Current : default;
        return exists;
    }

    private static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        foreach (T item in Scan(source))
        {
            if (predicate(item))
            {
                found = item;
                return true;
            }
        }

        found = default;
        return false;
    }

    private static bool TryLast<T>(IEnumerable<T> source, out T found)
    {
        Require.NotNull(source, nameof(source));
        if (TryGetSpan(source, out ReadOnlySpan<T> span))
            return TryAt(span, span.Length - 1, out found);
        if (source is IList<T> or Indexed<T>)
            return TryElementAt(source, System.Index.FromEnd(1), out found);
        if (source is Ordered<T> { OnlyKey: SortKey<T> key, Source: var unordered })
            return key.TryLast(unordered, out found);

        if (source is Concatenation<T> chain && chain.TryPeekLast(out found))
            return true;
        bool exists = false;
        found = default;
        foreach (T item in Scan(source))
        {
            exists = true;
            found = item;
        }

        return exists;
    }

    private static bool TrySingle<T>(IEnumerable<T> source, out T found)
    {
        Require.NotNull(source, nameof(source));
        using IEnumerator<T> items = source.GetEnumerator();
        bool exists = items.MoveNext();
        found = exists ? items.Current : default;
        return exists && items.MoveNext()
            ? throw new InvalidOperationException("The sequence has more than one such element.")
            : exists;
    }

    private static bool TryElementAt<T>(IEnumerable<T> source, int index, out T found)
    {
        Require.NotNull(source, nameof(source));
        if (TryGetSpan(source, out ReadOnlySpan<T> span))
            return TryAt(span, index, out found);
        bool exists;
        if (Indexed<T>.Over(source) is { } indexed)
        {
            found = (exists = (uint)index < (uint)indexed.Count) ? indexed[index] : default;
            return exists;
        }

        found = default;
        if (index < 0)
            return false;
        using IEnumerator<T> items = source.GetEnumerator();
        do
            exists = items.MoveNext();
        while (exists && index-- > 0);
        found = exists ? items.Current : default;
        return exists;
    }

    private static bool TryAt<T>(ReadOnlySpan<T> items, int index, out T found)
    {
        bool exists = (uint)index < (uint)items.Length;
        found = exists ? items[index] : default;
        return exists;
    }

    private static bool TryElementAt<T>(IEnumerable<T> source, Index index, out T found)
    {
        if (!index.IsFromEnd)
            return TryElementAt(source, index.Value, out found);
        if (source.TryGetNonEnumeratedCount(out int count) || index.Value == 0)
            return TryElementAt(source, index.Value == 0 ? -1 : count - index.Value, out found);
        Queue<T> tail = Tail(source, index.Value, out _);
        return tail.TryPeek(out found) && tail.Count == index.Value;
    }

    private static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        Require.NotNull(predicate, nameof(predicate));
        if (source is not IList<T> list)
            return TryLast(source.Where(predicate), out found);

        return TryFirst(Range(1, list.Count).Select(back => list[list.Count - back]).Where(predicate), out found);
    }
}
