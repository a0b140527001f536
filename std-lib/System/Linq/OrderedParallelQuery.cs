using System.Threading.Tasks;

namespace System.Linq;

/// <summary>A parallel query that has been sorted.</summary>
public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    internal OrderedParallelQuery(IOrderedEnumerable<TSource> items, ParallelOptions options) : base(items, options)
    {
    }
}
