namespace System.Linq;

// The operators that give one element or a collection.
public static partial class ParallelEnumerable
{
    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) => source.Items.Aggregate(seed, func, resultSelector);

    public static bool Contains<TSource>(
        this ParallelQuery<TSource> source, TSource value, IEqualityComparer<TSource>? comparer) =>
        source.Items.Contains(value, comparer);

    public static TSource? ElementAtOrDefault<TSource>(this ParallelQuery<TSource> source, int index) =>
        source.Items.ElementAtOrDefault(index);

    public static TSource ElementAt<TSource>(this ParallelQuery<TSource> source, int index) =>
        source.Items.ElementAt(index);

    public static TSource? LastOrDefault<TSource>(this ParallelQuery<TSource> source) => source.Items.LastOrDefault();

    public static TSource? LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LastOrDefault();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Last();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LongCount();

    public static bool SequenceEqual<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.Items.SequenceEqual(second.Items);

    public static bool SequenceEqual<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource>? comparer) =>
        first.Items.SequenceEqual(second.Items, comparer);

    public static TSource? SingleOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        source.Items.SingleOrDefault();

    public static TSource? SingleOrDefault<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).SingleOrDefault();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Single();

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) where TKey : notnull =>
        source.Items.ToDictionary(keySelector);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer)
        where TKey : notnull =>
        source.Items.ToDictionary(keySelector, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer) where TKey : notnull =>
        source.Items.ToDictionary(keySelector, elementSelector, comparer);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) where TKey : notnull =>
        source.Items.ToLookup(keySelector);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey>? comparer)
        where TKey : notnull =>
        source.Items.ToLookup(keySelector, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector)
        where TKey : notnull =>
        source.Items.ToLookup(keySelector, elementSelector);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey>? comparer) where TKey : notnull =>
        source.Items.ToLookup(keySelector, elementSelector, comparer);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc,
        Func<TAccumulate, TResult> resultSelector) =>
        source.Aggregate(() => seed, updateAccumulatorFunc, combineAccumulatorsFunc, resultSelector);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, Func<TAccumulate> seedFactory,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector)
    {
        TSource[] items = source.ToArray();
        TSource[][] parts = items.Chunk(items.Length / Environment.ProcessorCount + 1).DefaultIfEmpty([]).ToArray();
        return resultSelector(
            source.With(parts).Map(part => part.Aggregate(seedFactory(), updateAccumulatorFunc))
                .Aggregate(combineAccumulatorsFunc));
    }
}
