using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A set whose edits give new sets, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableHashSet), "Create")]
public sealed class ImmutableHashSet<T> : IImmutableSet<T>, IReadOnlySetView<T>
{
    public static readonly ImmutableHashSet<T> Empty = new(Map<T, bool>.Hashed(null));
    private readonly Map<T, bool> _map;

    private ImmutableHashSet(Map<T, bool> map)
    {
        _map = map;
    }

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IEqualityComparer<T> KeyComparer => _map.Equality;

    public bool Contains(T item) => _map.IndexOf(item) >= 0;

    public ImmutableHashSet<T> Add(T item) => With(_map.Set(item, true, true));

    public ImmutableHashSet<T> Remove(T item) => With(_map.Remove(item));

    public ImmutableHashSet<T> Clear() => With(_map.Cleared);

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> equalityComparer) =>
        With(Map<T, bool>.Hashed(equalityComparer)).Union(this);

    public ImmutableHashSet<T> Union(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Add(item));

    public ImmutableHashSet<T> Except(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Remove(item));

    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => Clear().Union(other.Where(Contains));

    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) =>
        Clear().Union(other).Aggregate(this, (set, item) => Contains(item) ? set.Remove(item) : set.Add(item));

    public bool IsSubsetOf(IEnumerable<T> other) => Intersect(other).Count == Count;

    public bool IsSupersetOf(IEnumerable<T> other) => other.All(Contains);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Clear().Union(other).IsProperSupersetOf(this);

    public bool IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && !IsSubsetOf(other);

    public bool Overlaps(IEnumerable<T> other) => other.Any(Contains);

    public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);

    public Builder ToBuilder() => new(this);

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);

    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();

    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);

    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);

    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);

    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);

    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => SymmetricExcept(other);

    public Enumerator GetEnumerator() => new(_map.Keys);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    private ImmutableHashSet<T> With(Map<T, bool> map) => map == _map ? this : new ImmutableHashSet<T>(map);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly IEnumerator<T> _items;

        internal Enumerator(IEnumerable<T> items)
        {
            _items = items.GetEnumerator();
        }

        public T Current => _items.Current;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _items.MoveNext();

        public void Reset() => _items.Reset();

        public void Dispose()
        {
        }
    }

    /// <summary>Collects edits, and then makes one set of them.</summary>
    public sealed class Builder : IReadOnlyCollection<T>
    {
        private ImmutableHashSet<T> _set;

        internal Builder(ImmutableHashSet<T> set)
        {
            _set = set;
        }

        public int Count => _set.Count;

        public bool Contains(T item) => _set.Contains(item);

        public bool Add(T item) => _set != (_set = _set.Add(item));

        public bool Remove(T item) => _set != (_set = _set.Remove(item));

        public void Clear() => _set = _set.Clear();

        public void UnionWith(IEnumerable<T> other) => _set = _set.Union(other);

        public void ExceptWith(IEnumerable<T> other) => _set = _set.Except(other);

        public void IntersectWith(IEnumerable<T> other) => _set = _set.Intersect(other);

        public ImmutableHashSet<T> ToImmutable() => _set;

        public Enumerator GetEnumerator() => _set.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
