namespace System.Collections.Concurrent;

/// <summary>Makes partitioners, chiefly of a range of numbers into smaller ranges.</summary>
public static class Partitioner
{
    private const int RangesPerProcessor = 3;

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source)
    {
        Require.NotNull(source, nameof(source));
        return new Shared<TSource>(source);
    }

    public static OrderablePartitioner<TSource> Create<TSource>(TSource[] array, bool loadBalance) => Create(array);

    public static OrderablePartitioner<TSource> Create<TSource>(IList<TSource> list, bool loadBalance) => Create(list);

    public static OrderablePartitioner<TSource> Create<TSource>(
        IEnumerable<TSource> source, EnumerablePartitionerOptions partitionerOptions) => Create(source);

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)DefaultSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        Ranges(fromInclusive, toExclusive, rangeSize, static (start, end) => Tuple.Create((int)start, (int)end));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, DefaultSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(
        long fromInclusive, long toExclusive, long rangeSize) =>
        Ranges(fromInclusive, toExclusive, rangeSize, Tuple.Create);

    private static long DefaultSize(long from, long to) =>
        Math.Max(1, (to - from) / (RangesPerProcessor * Environment.ProcessorCount));

    private static OrderablePartitioner<T> Ranges<T>(
        long fromInclusive, long toExclusive, long rangeSize, Func<long, long, T> pair)
    {
        IEnumerable<T> Split()
        {
            for (long start = fromInclusive, end; start < toExclusive; start = end)
                yield return pair(start, end = start + Math.Min(rangeSize, toExclusive - start));
        }

        if (toExclusive <= fromInclusive)
            Throw.OutOfRange(nameof(toExclusive));
        if (rangeSize <= 0)
            Throw.OutOfRange(nameof(rangeSize));

        return Create(Split());
    }

    /// <summary>Every partition takes its next item from one shared enumerator.</summary>
    private sealed class Shared<T>(IEnumerable<T> source) : OrderablePartitioner<T>(true, false, true)
    {
        public override bool SupportsDynamicPartitions => true;

        public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
        {
            IEnumerable<KeyValuePair<long, T>> partitions = GetOrderableDynamicPartitions();
            return Array.ConvertAll(new int[partitionCount], _ => partitions.GetEnumerator());
        }

        public override IEnumerable<KeyValuePair<long, T>> GetOrderableDynamicPartitions() =>
            Drain(
                Linq.Enumerable.Select(source, (item, index) => KeyValuePair.Create((long)index, item))
                    .GetEnumerator());

        private static IEnumerable<TItem> Drain<TItem>(IEnumerator<TItem> items)
        {
            while (true)
            {
                TItem item;
                lock (items)
                {
                    if (!items.MoveNext())
                        yield break;

                    item = items.Current;
                }

                yield return item;
            }
        }
    }
}
