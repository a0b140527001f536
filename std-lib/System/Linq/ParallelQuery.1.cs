using System.Threading.Tasks;

namespace System.Linq;

/// <summary>A query whose selectors and predicates run on several threads.</summary>
public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    private const int FirstBatch = 64;
    private const int LargestBatch = 1 << 16;
    internal readonly IEnumerable<TSource> Items;

    internal ParallelQuery(IEnumerable<TSource> items, ParallelOptions options) : base(items, options) => Items = items;

    public virtual IEnumerator<TSource> GetEnumerator() => Items.GetEnumerator();

    /// <summary>
    /// Applies a function to every element in parallel, and gives the results in order. It works in growing batches, so
    /// that a query which stops early ends even on an endless source.
    /// </summary>
    internal IEnumerable<T> Map<T>(Func<TSource, T> function)
    {
        using IEnumerator<TSource> source = Items.GetEnumerator();
        var batch = new List<TSource>();
        for (int size = FirstBatch; ; size = Math.Min(8 * size, LargestBatch))
        {
            batch.Clear();
            while (batch.Count < size && source.MoveNext())
                batch.Add(source.Current);

            var results = new T[batch.Count];
            Parallel.For(0, batch.Count, Options, index => results[index] = function(batch[index]));
            foreach (T result in results)
                yield return result;

            if (batch.Count < size)
                break;
        }
    }
}
