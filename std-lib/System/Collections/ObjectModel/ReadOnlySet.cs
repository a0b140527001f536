namespace System.Collections.ObjectModel;

/// <summary>A view of a set that refuses changes.</summary>
[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateSet))]
public class ReadOnlySet<T> : IReadOnlySetView<T>
{
    public ReadOnlySet(ISet<T> set)
    {
        Require.NotNull(set, nameof(set));
        Set = set;
    }

    protected ISet<T> Set { get; }

    public int Count => Set.Count;

    public static ReadOnlySet<T> Empty => field ??= new(new HashSet<T>());

    public bool Contains(T item) => Set.Contains(item);

    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();

    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);
}
