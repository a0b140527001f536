using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

// Making, cutting and combining sequences, an element at a time.
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TSource> ToAsyncEnumerable<TSource>(this IEnumerable<TSource> source) =>
        IO.Completed.Enumerate(source, default);

    public static IAsyncEnumerable<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().ToAsyncEnumerable();

    public static IAsyncEnumerable<int> Range(int start, int count) =>
        Enumerable.Range(start, count).ToAsyncEnumerable();

    public static IAsyncEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        Enumerable.Repeat(element, count).ToAsyncEnumerable();

    public static IAsyncEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : Numerics.INumber<T> =>
        Enumerable.Sequence(start, endInclusive, step).ToAsyncEnumerable();

    public static IAsyncEnumerable<T> InfiniteSequence<T>(T start, T step)
        where T : Numerics.IAdditionOperators<T, T, T> => Enumerable.InfiniteSequence(start, step).ToAsyncEnumerable();

    public static IAsyncEnumerable<TSource> Concat<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second) =>
        new[] { first, second }.ToAsyncEnumerable().SelectMany(part => part);

    public static IAsyncEnumerable<TSource> Append<TSource>(this IAsyncEnumerable<TSource> source, TSource element) =>
        source.Concat(Repeat(element, 1));

    public static IAsyncEnumerable<TSource> Prepend<TSource>(this IAsyncEnumerable<TSource> source, TSource element) =>
        Repeat(element, 1).Concat(source);

    public static IAsyncEnumerable<TSource?> DefaultIfEmpty<TSource>(this IAsyncEnumerable<TSource> source) =>
        source.DefaultIfEmpty(default);

    public static IAsyncEnumerable<TSource> DefaultIfEmpty<TSource>(
        this IAsyncEnumerable<TSource> source, TSource defaultValue)
    {
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            bool isEmpty = true;
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
            {
                isEmpty = false;
                yield return item;
            }

            if (isEmpty)
                yield return defaultValue;
        }
    }

    public static IAsyncEnumerable<TSource> Skip<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        source.SkipWhile((_, index) => index < count);

    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, int count)
    {
        return Iterate();

        async IAsyncEnumerable<TSource> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            int left = count;
            await foreach (TSource item in (left > 0 ? source : Empty<TSource>()).WithCancellation(cancellation)
                .ConfigureAwait(false))
            {
                yield return item;
                if (--left == 0)
                    break;
            }
        }
    }

    public static IAsyncEnumerable<TSource> SkipLast<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        WithState(() => new Queue<TSource>(), held => source.Where(item =>
    {
        held.Enqueue(item);
        return held.Count > count;
    }).Select(_ => held.Dequeue()));

    public static IAsyncEnumerable<TSource[]> Chunk<TSource>(this IAsyncEnumerable<TSource> source, int size)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(size, 1);
        return Iterate();

        async IAsyncEnumerable<TSource[]> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            var chunk = new List<TSource>();
            await foreach (TSource item in source.WithCancellation(cancellation).ConfigureAwait(false))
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

    public static IAsyncEnumerable<TSource> Distinct<TSource>(
        this IAsyncEnumerable<TSource> source, IEqualityComparer<TSource>? comparer = null) =>
        source.DistinctBy(item => item, comparer);

    public static IAsyncEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null) => source.ExceptBy(Empty<TKey>(), keySelector, comparer);

    public static IAsyncEnumerable<TSource> Union<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second,
        IEqualityComparer<TSource>? comparer = null) => first.Concat(second).Distinct(comparer);

    public static IAsyncEnumerable<TSource> UnionBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null) => first.Concat(second).DistinctBy(keySelector, comparer);

    public static IAsyncEnumerable<TSource> Except<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second,
        IEqualityComparer<TSource>? comparer = null) => first.ExceptBy(second, item => item, comparer);

    public static IAsyncEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null) =>
        SetOf(second, comparer).SelectMany(keys => first.Where(item => keys.Add(keySelector(item))));

    public static IAsyncEnumerable<TSource> Intersect<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second,
        IEqualityComparer<TSource>? comparer = null) => first.IntersectBy(second, item => item, comparer);

    public static IAsyncEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey>? comparer = null) =>
        SetOf(second, comparer).SelectMany(keys => first.Where(item => keys.Remove(keySelector(item))));

    public static IAsyncEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second) => first.Zip(second, ValueTuple.Create);

    public static IAsyncEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second, IAsyncEnumerable<TThird> third) =>
        first.Zip(second).Zip(third, (pair, last) => (pair.First, pair.Second, last));

    public static IAsyncEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector)
    {
        return Iterate();

        async IAsyncEnumerable<TResult> Iterate([EnumeratorCancellation] CancellationToken cancellation = default)
        {
            await using var others = second.WithCancellation(cancellation).ConfigureAwait(false).GetAsyncEnumerator();
            await foreach (TFirst item in first.WithCancellation(cancellation).ConfigureAwait(false))
            {
                if (!await others.MoveNextAsync())
                    break;

                yield return resultSelector(item, others.Current);
            }
        }
    }

    private static IAsyncEnumerable<HashSet<T>> SetOf<T>(IAsyncEnumerable<T> source, IEqualityComparer<T> comparer) =>
        Whole(source).Select(items => items.ToHashSet(comparer));

    /// <summary>A query with state of its own for each enumeration.</summary>
    private static IAsyncEnumerable<T> WithState<TState, T>(
        Func<TState> create, Func<TState, IAsyncEnumerable<T>> query) => Range(0, 1).SelectMany(_ => query(create()));
}
