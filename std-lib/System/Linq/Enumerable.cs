using System.Numerics;

namespace System.Linq;

/// <summary>
/// Queries over sequences. An operator checks its arguments at once, and reads its source only when it is itself read.
/// </summary>
public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue)
            Throw.OutOfRange(nameof(count));

        return new Integers(start, count);
    }

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        for (T item = start; ; item += step)
            yield return item;
    }

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T>
    {
        int direction = T.Sign(step);
        if (endInclusive != start && Math.Sign(endInclusive.CompareTo(start)) != direction)
            Throw.OutOfRange(direction == 0 ? nameof(step) : nameof(endInclusive));

        return Iterate();

        IEnumerable<T> Iterate()
        {
            T item = start;
            T previous;
            do
            {
                yield return previous = item;
                item += step;
            }
            while (direction > 0 ? item > previous && item <= endInclusive : item < previous && item >= endInclusive);
        }
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        new Repetition<TResult>(element, (int)Require.NotNegative(count, nameof(count)));

    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(predicate, nameof(predicate));
        return new Filter<TSource>(source, predicate);
    }

    public static IEnumerable<TSource> Where<TSource>(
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
                if (predicate(item, index++))
                    yield return item;
            }
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(selector, nameof(selector));
        if (source is Filter<TSource> filter)
            return filter.Select(selector);
        Indexed<TSource> indexed = Indexed<TSource>.Over(source);
        return indexed == null ? Project(source, selector) : new Projection<TSource, TResult>(indexed, selector);
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(selector, nameof(selector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
                yield return selector(item, index++);
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(selector, nameof(selector));
        return new Flattening<TSource, TResult>(source, selector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(collectionSelector, nameof(collectionSelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (TSource item in source)
            {
                foreach (TCollection inner in collectionSelector(item))
                    yield return resultSelector(item, inner);
            }
        }
    }

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        source.Select(selector).SelectMany(inner => inner);

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Require.NotNull(source, nameof(source));
        Require.NotNull(collectionSelector, nameof(collectionSelector));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            int index = 0;
            foreach (TSource item in source)
            {
                foreach (TCollection inner in collectionSelector(item, index++))
                    yield return resultSelector(item, inner);
            }
        }
    }

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) =>
        source.Select((item, index) => (index, item));

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        Require.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (object item in source)
            {
                if (item is TResult typed)
                    yield return typed;
            }
        }
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source)
    {
        Require.NotNull(source, nameof(source));
        if (source is IEnumerable<TResult> typed)
            return typed;

        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            foreach (object item in source)
                yield return (TResult)item;
        }
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second)
    {
        Require.NotNull(first, nameof(first));
        Require.NotNull(second, nameof(second));
        return new Concatenation<TSource>(first, second);
    }

    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element)
    {
        Require.NotNull(source, nameof(source));
        return source.Concat(new[] { element });
    }

    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element)
    {
        Require.NotNull(source, nameof(source));
        return new[] { element }.Concat(source);
    }

    public static IEnumerable<TSource?> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        source.DefaultIfEmpty(default);

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
    {
        Require.NotNull(source, nameof(source));
        return Iterate();

        IEnumerable<TSource> Iterate()
        {
            bool isEmpty = true;
            foreach (TSource item in source)
            {
                isEmpty = false;
                yield return item;
            }

            if (isEmpty)
                yield return defaultValue;
        }
    }

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return new Reversal<TSource>(source);
    }

    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) => source.AsEnumerable().Reverse();

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
    {
        Require.NotNull(first, nameof(first));
        Require.NotNull(second, nameof(second));
        Require.NotNull(resultSelector, nameof(resultSelector));
        return Iterate();

        IEnumerable<TResult> Iterate()
        {
            using IEnumerator<TFirst> left = first.GetEnumerator();
            using IEnumerator<TSecond> right = second.GetEnumerator();
            while (left.MoveNext() && right.MoveNext())
                yield return resultSelector(left.Current, right.Current);
        }
    }

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
        first.Zip(second, (left, right) => (left, right));

    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, IEnumerable<TThird> third) =>
        first.Zip(second).Zip(third, (pair, last) => (pair.First, pair.Second, last));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static bool TryGetSpan<T>(IEnumerable<T> source, out ReadOnlySpan<T> span)
    {
        span = default;
        if (source.GetType() == typeof(T[]))
            span = Sequences.Elements(Unsafe.As<T[]>(source));
        else if (source.GetType() == typeof(List<T>))
            span = Unsafe.As<List<T>>(source).Elements;
        else if (typeof(T) == typeof(char) && source is string text)
            span = new(ref Unsafe.As<char, T>(ref text.FirstChar), text.Length);
        else
            return false;
        return true;
    }

    private static IEnumerable<TResult> Project<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector)
    {
        foreach (T item in source)
            yield return selector(item);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Scanner<T> Scan<T>(IEnumerable<T> source) => new(source);
}
