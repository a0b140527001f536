namespace System.Linq;

/// <summary>Groups of elements, in the order in which their keys first appeared.</summary>
public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    private HashTable<TKey, Grouping<TKey, TElement>> _groups;

    internal Lookup(IEqualityComparer<TKey> comparer)
    {
        _groups = new(0, comparer);
    }

    public int Count => _groups.Count;

    public IEnumerable<TElement> this[TKey key]
    {
        get
        {
            ref HashTable<TKey, Grouping<TKey, TElement>>.Entry entry = ref _groups.Find(key);
            return Unsafe.IsNullRef(in entry) ? Enumerable.Empty<TElement>() : entry.Value;
        }
    }

    public bool Contains(TKey key) => !Unsafe.IsNullRef(in _groups.Find(key));

    public IEnumerable<TResult> ApplyResultSelector<TResult>(
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        this.Select(group => resultSelector(group.Key, group));

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int i = 0; i < Count; i++)
            yield return _groups.Entries[i].Value;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal Grouping<TKey, TElement> GroupOf(TKey key) =>
        _groups.FindOrAdd(key, out _) ??= new Grouping<TKey, TElement>(key, new List<TElement>());
}
