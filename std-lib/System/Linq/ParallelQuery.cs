using System.Threading.Tasks;

namespace System.Linq;

/// <summary>A query whose selectors and predicates run on several threads.</summary>
public class ParallelQuery<TSource> : IEnumerable<TSource>
{
    internal readonly IEnumerable<TSource> Items;
    internal readonly ParallelOptions Options;

    internal ParallelQuery(IEnumerable<TSource> items, ParallelOptions options)
    {
        Items = items;
        Options = options;
    }

    public virtual IEnumerator<TSource> GetEnumerator() => Items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal ParallelQuery<T> With<T>(IEnumerable<T> items) => new(items, Options);

    /// <summary>
    /// Applies a function to every element in parallel, and gives the results in the order of the elements.
    /// </summary>
    internal IEnumerable<T> Map<T>(Func<TSource, T> function)
    {
        TSource[] items = Items.ToArray();
        var results = new T[items.Length];
        Parallel.For(0, items.Length, Options, index => results[index] = function(items[index]));
        foreach (T result in results)
            yield return result;
    }
}
