namespace System.Linq;

/// <summary>The operators that take parts of a sequence.</summary>
public static partial class Enumerable
{
    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, nameof(source));
        return Indexed<TSource>.Over(source)?.Window(count, int.MaxValue) ?? Remainder<TSource>.Of(source, count);
    }

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, nameof(source));
        if (count <= 0)
            return Empty<TSource>();

        Indexed<TSource> indexed = Indexed<TSource>.Over(source);
        if (indexed != null)
            return indexed.Window(0, count);

        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            using IEnumerator<TSource> items =
                source is Ordered<TSource> ordered ? ordered.Leading(count) : source.GetEnumerator();
            for (int taken = 0; taken < count && items.MoveNext(); taken++)
                yield return items.Current;
        }
    }

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range)
    {
        Require.NotNull(source, nameof(source));
        (Index start, Index end) = (range.Start, range.End);
        if (start.IsFromEnd)
            return Iterate();
        return (end.IsFromEnd ? source.SkipLast(end.Value) : source.Take(end.Value)).Skip(start.Value);

        IEnumerable<TSource> Iterate()
        {
            Queue<TSource> tail = Tail(source, start.Value, out int length);
            for (int index = length - tail.Count; index < end.GetOffset(length) && tail.Count > 0; index++)
                yield return tail.Dequeue();
        }
    }

    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) =>
        source.Take(System.Range.StartAt(System.Index.FromEnd(Math.Max(count, 0))));

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        Require.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            var held = new Queue<TSource>();
            foreach (TSource item in source)
            {
                held.Enqueue(item);
                if (held.Count > count)
                    yield return held.Dequeue();
            }
        }
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        return source.TakeWhile((item, _) => predicate(item));
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        return source.SkipWhile((item, _) => predicate(item));
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
            {
                if (!predicate(item, index++))
                    yield break;

                yield return item;
            }
        }
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            int index = 0;
            bool skipping = true;
            foreach (TSource item in source)
            {
                skipping = skipping && predicate(item, index++);
                if (!skipping)
                    yield return item;
            }
        }
    }

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        Require.NotNull(source, nameof(source));
        Require.InRange(size, 1, int.MaxValue, nameof(size));
        return Iterate();

        IEnumerable<TSource[]> Iterate()
        {
            var chunk = new List<TSource>();
            foreach (TSource item in source)
            {
                chunk.Add(item);
                if (chunk.Count < size)
                    continue;

                yield return chunk.ToArray();
                chunk.Clear();
            }

            if (chunk.Count > 0)
                yield return chunk.ToArray();
        }
    }

    /// <summary>Up to <paramref name="count"/> elements from the end of a sequence, which is read only once.</summary>
    private static Queue<T> Tail<T>(IEnumerable<T> source, int count, out int length)
    {
        if (source.TryGetNonEnumeratedCount(out length))
            return new Queue<T>(source.Skip(length - count));
        var tail = new Queue<T>();
        foreach (T item in source)
        {
            length++;
            tail.Enqueue(item);
            if (tail.Count > count)
                tail.Dequeue();
        }

        return tail;
    }
}
