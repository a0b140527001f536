using System.Threading.Tasks;

namespace System.Linq;

/// <summary>A parallel query over elements of any type.</summary>
public class ParallelQuery : IEnumerable
{
    internal readonly IEnumerable Untyped;
    internal readonly ParallelOptions Options;

    internal ParallelQuery(IEnumerable items, ParallelOptions options) => (Untyped, Options) = (items, options);

    IEnumerator IEnumerable.GetEnumerator() => Untyped.GetEnumerator();

    internal ParallelQuery<T> With<T>(IEnumerable<T> items) => new(items, Options);
}
