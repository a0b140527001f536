namespace System.Linq;

/// <summary>The distinct elements of sequences. A chain of unions is one union, with one set.</summary>
internal sealed class Union<T> : IEnumerable<T>
{
    private readonly IEnumerable<T> _all;
    private readonly IEqualityComparer<T> _comparer;

    public Union(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        _all = (first is Union<T> earlier && earlier._comparer == comparer ? earlier._all : first).Concat(second);
        _comparer = comparer;
    }

    public IEnumerator<T> GetEnumerator() => _all.Distinct(_comparer).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
