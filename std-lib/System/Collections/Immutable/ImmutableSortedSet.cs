namespace System.Collections.Immutable;

/// <summary>A sorted set whose edits give new sets, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableSortedSet), nameof(ImmutableSortedSet.Create))]
public sealed partial class ImmutableSortedSet<T> : IMapSet<T>, IReadOnlyListView<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(Map<T, bool>.Sorted(null));
    private readonly Map<T, bool> _map;

    private ImmutableSortedSet(Map<T, bool> map) => _map = map;

    public int Count => _map.Count;

    public T? Min => Count == 0 ? default : this[0];

    public T? Max => Count == 0 ? default : this[Count - 1];

    public bool IsEmpty => Count == 0;

    public IComparer<T> KeyComparer => _map.Order;

    Map<T, bool> IMapSet<T>.Map => _map;

    public T this[int index] => ItemRef(index);

    public ref readonly T ItemRef(int index) => ref _map.Entries[index].Key;

    public int IndexOf(T item) => _map.IndexOf(item);

    public IEnumerable<T> Reverse() => _map.KeysDescending();

    public bool Contains(T value) => _map.Contains(value);

    public bool TryGetValue(T equalValue, out T actualValue) => _map.TryGetKey(equalValue, out actualValue);

    public bool IsSubsetOf(IEnumerable<T> other) => _map.IsSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => _map.IsSupersetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => _map.IsProperSubsetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => _map.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => _map.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => _map.SetEquals(other);

    public Enumerator GetEnumerator() => new(_map.Entries);

    public ImmutableSortedSet<T> Add(T value) => With(_map.Include(value));

    public ImmutableSortedSet<T> Remove(T value) => With(_map.Remove(value));

    public ImmutableSortedSet<T> Clear() => With(_map.Cleared);

    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => With(_map.Union(other));

    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => With(_map.Except(other));

    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => With(_map.Intersect(other));

    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) => With(_map.SymmetricExcept(other));

    public ImmutableSortedSet<T> WithComparer(IComparer<T>? comparer) =>
        With(_map.Rekeyed(Map<T, bool>.Sorted(comparer)));

    public Builder ToBuilder() => new(this);

    IImmutableSet<T> IMapSet<T>.With(Map<T, bool> map) => With(map);

    private ImmutableSortedSet<T> With(Map<T, bool> map) => map == _map ? this : new(map);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly TreeWalk<Map<T, bool>.Entry> _walk;

        internal Enumerator(Tree<Map<T, bool>.Entry> tree) => _walk = new(tree);

        public T Current => _walk.Current.Key;

        object? IEnumerator.Current => Current;

        public bool MoveNext() => _walk.MoveNext();

        public void Reset() => _walk.Reset();

        public void Dispose() => _walk.Dispose();
    }
}
