using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A sorted set whose edits give new sets, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableSortedSet), "Create")]
public sealed class ImmutableSortedSet<T> : IImmutableSet<T>, IReadOnlySetView<T>, IReadOnlyList<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(Map<T, bool>.Sorted(null));
    private readonly Map<T, bool> _map;

    private ImmutableSortedSet(Map<T, bool> map)
    {
        _map = map;
    }

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IComparer<T> KeyComparer => _map.Order;

    public T Min => IsEmpty ? default : this[0];

    public T Max => IsEmpty ? default : this[Count - 1];

    public T this[int index] => _map[index].Key;

    public int IndexOf(T item) => _map.IndexOf(item);

    public IEnumerable<T> Reverse() => _map.Keys.Reverse();

    public bool Contains(T value) => _map.IndexOf(value) >= 0;

    public ImmutableSortedSet<T> Add(T value) => With(_map.Set(value, true, true));

    public ImmutableSortedSet<T> Remove(T value) => With(_map.Remove(value));

    public ImmutableSortedSet<T> Clear() => With(_map.Cleared);

    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer) => With(Map<T, bool>.Sorted(comparer)).Union(this);

    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Add(item));

    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Remove(item));

    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => Clear().Union(other.Where(Contains));

    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) =>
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

    private ImmutableSortedSet<T> With(Map<T, bool> map) => map == _map ? this : new ImmutableSortedSet<T>(map);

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
        private ImmutableSortedSet<T> _set;

        internal Builder(ImmutableSortedSet<T> set)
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

        public ImmutableSortedSet<T> ToImmutable() => _set;

        public Enumerator GetEnumerator() => _set.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
