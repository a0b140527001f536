namespace System.Collections.Concurrent;

/// <summary>A partitioner whose items have an order.</summary>
public abstract class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    private protected OrderablePartitioner()
    {
    }
}
