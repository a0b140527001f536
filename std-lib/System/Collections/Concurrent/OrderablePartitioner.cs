using System.Linq;

namespace System.Collections.Concurrent;

/// <summary>A partitioner whose items have an order.</summary>
public abstract class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    protected OrderablePartitioner(
        bool keysOrderedInEachPartition, bool keysOrderedAcrossPartitions, bool keysNormalized)
    {
        KeysOrderedInEachPartition = keysOrderedInEachPartition;
        KeysOrderedAcrossPartitions = keysOrderedAcrossPartitions;
        KeysNormalized = keysNormalized;
    }

    public bool KeysOrderedInEachPartition { get; }

    public bool KeysOrderedAcrossPartitions { get; }

    public bool KeysNormalized { get; }

    public abstract IList<IEnumerator<KeyValuePair<long, TSource>>> GetOrderablePartitions(int partitionCount);

    public virtual IEnumerable<KeyValuePair<long, TSource>> GetOrderableDynamicPartitions() =>
        throw new NotSupportedException("The partitioner makes only a fixed number of partitions.");

    public override IList<IEnumerator<TSource>> GetPartitions(int partitionCount) =>
        GetOrderablePartitions(partitionCount).Select(WithoutKeys).ToArray();

    public override IEnumerable<TSource> GetDynamicPartitions() =>
        GetOrderableDynamicPartitions().Select(pair => pair.Value);

    private static IEnumerator<TSource> WithoutKeys(IEnumerator<KeyValuePair<long, TSource>> pairs)
    {
        using (pairs)
        {
            while (pairs.MoveNext())
                yield return pairs.Current.Value;
        }
    }
}
