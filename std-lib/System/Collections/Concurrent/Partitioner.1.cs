namespace System.Collections.Concurrent;

/// <summary>Divides work among the threads of a parallel loop.</summary>
public abstract class Partitioner<TSource>
{
    public virtual bool SupportsDynamicPartitions => false;

    public abstract IList<IEnumerator<TSource>> GetPartitions(int partitionCount);

    public virtual IEnumerable<TSource> GetDynamicPartitions() =>
        throw new NotSupportedException("The partitioner makes only a fixed number of partitions.");
}
