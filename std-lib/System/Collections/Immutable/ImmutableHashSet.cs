namespace System.Collections.Immutable;

/// <summary>A set whose edits give new sets, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableHashSet), nameof(ImmutableHashSet.Create))]
public sealed partial class ImmutableHashSet<T> : IMapSet<T>
{
    public static readonly ImmutableHashSet<T> Empty = new(Map<T, bool>.Hashed(null));
    private readonly Map<T, bool> _map;

    private ImmutableHashSet(Map<T, bool> map) => _map = map;

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IEqualityComparer<T> KeyComparer => _map.Equality;

    Map<T, bool> IMapSet<T>.Map => _map;

    public bool Contains(T item) => _map.Contains(item);

    public bool TryGetValue(T equalValue, out T actualValue) => _map.TryGetKey(equalValue, out actualValue);

    public bool IsSubsetOf(IEnumerable<T> other) => _map.IsSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => _map.IsSupersetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => _map.IsProperSubsetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => _map.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => _map.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => _map.SetEquals(other);

    public Enumerator GetEnumerator() => new(_map.Entries);

    public ImmutableHashSet<T> Add(T item) => With(_map.Include(item));

    public ImmutableHashSet<T> Remove(T item) => With(_map.Remove(item));

    public ImmutableHashSet<T> Clear() => With(_map.Cleared);

    public ImmutableHashSet<T> Union(IEnumerable<T> other) => With(_map.Union(other));

    public ImmutableHashSet<T> Except(IEnumerable<T> other) => With(_map.Except(other));

    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => With(_map.Intersect(other));

    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) => With(_map.SymmetricExcept(other));

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T>? equalityComparer) =>
        With(_map.Rekeyed(Map<T, bool>.Hashed(equalityComparer)));

    public Builder ToBuilder() => new(this);

    IImmutableSet<T> IMapSet<T>.With(Map<T, bool> map) => With(map);

    private ImmutableHashSet<T> With(Map<T, bool> map) => map == _map ? this : new(map);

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
