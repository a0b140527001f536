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
    private sealed class Shared<T> : OrderablePartitioner<T>
    {
        private readonly IEnumerable<T> _source;

        public Shared(IEnumerable<T> source) => _source = source;

        public override bool SupportsDynamicPartitions => true;

        public override IList<IEnumerator<T>> GetPartitions(int partitionCount)
        {
            IEnumerable<T> partitions = GetDynamicPartitions();
            return Array.ConvertAll(new int[partitionCount], _ => partitions.GetEnumerator());
        }

        public override IEnumerable<T> GetDynamicPartitions() => Drain(_source.GetEnumerator());

        private static IEnumerable<T> Drain(IEnumerator<T> items)
        {
            while (true)
            {
                T item;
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
