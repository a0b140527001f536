namespace System.Linq;

/// <summary>A sequence that is sorted by its keys each time it is read.</summary>
internal sealed class Ordered<T> : Query<T>, IOrderedEnumerable<T>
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

    public override IEnumerator<T> GetEnumerator() => Leading(int.MaxValue);

    /// <summary>The key, unless there are several.</summary>
    public SortKey<T> OnlyKey => _keys is [SortKey<T> only] ? only : null;

    public IEnumerable<T> Source => _source;

    /// <summary>The first elements in order: at least as many as are wanted, if there are so many.</summary>
    public IEnumerator<T> Leading(int wanted)
    {
        List<T> items = _source.ToList();
        foreach (int position in Sort(items, wanted))
            yield return items[position];
    }

    public override List<T> ToList()
    {
        List<T> items = _source.ToList();
        var sorted = new List<T>(items.Count);
        foreach (int position in Sort(items, int.MaxValue))
            sorted.Add(items[position]);
        return sorted;
    }

    private int[] Sort(List<T> items, int wanted)
    {
        var columns = new SortColumn[_keys.Length];
        for (int i = 0; i < columns.Length; i++)
            columns[i] = _keys[i].Evaluate(items);
        int[] positions = columns[0].Contenders(wanted);
        columns[0].Sort(positions, columns.AsSpan(1));
        return positions;
    }
}
