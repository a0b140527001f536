namespace System.Linq;

/// <summary>A sequence that is sorted by its keys each time it is read.</summary>
internal sealed class Ordered<T> : IOrderedEnumerable<T>
{
    private readonly IEnumerable<T> _source;
    private readonly SortKey<T>[] _keys;

    public Ordered(IEnumerable<T> source, SortKey<T>[] keys)
    {
        _source = source;
        _keys = keys;
    }

    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    {
        SortKey<T>[] keys = _keys;
        Array.Resize(ref keys, keys.Length + 1);
        keys[_keys.Length] = SortKey<T>.Create(keySelector, comparer, descending);
        return new Ordered<T>(_source, keys);
    }

    public IEnumerator<T> GetEnumerator()
    {
        var items = new List<T>(_source);
        var columns = new SortColumn[_keys.Length];
        for (int i = 0; i < columns.Length; i++)
            columns[i] = _keys[i].Evaluate(items);

        var positions = new int[items.Count];
        for (int i = 0; i < positions.Length; i++)
            positions[i] = i;

        columns[0].Sort(positions, new ReadOnlySpan<SortColumn>(columns).Slice(1));
        foreach (int position in positions)
            yield return items[position];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
