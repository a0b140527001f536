namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedSet<T>
{
    /// <summary>Collects edits, and then makes one set of them.</summary>
    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>, IUntypedCollection<T>
    {
        private readonly ImmutableSortedSet<T> _origin;
        private Map<T, bool> _map;

        internal Builder(ImmutableSortedSet<T> origin) => (_origin, _map) = (origin, origin._map);

        public int Count => _map.Count;

        public T? Min => Count == 0 ? default : this[0];

        public T? Max => Count == 0 ? default : this[Count - 1];

        public IComparer<T> KeyComparer
        {
            get => _map.Order;
            set => _map = ToImmutable().WithComparer(value)._map;
        }

        public T this[int index] => ItemRef(index);

        public ref readonly T ItemRef(int index) => ref _map.Entries[index].Key;

        public int IndexOf(T item) => _map.IndexOf(item);

        public IEnumerable<T> Reverse() => _map.KeysDescending();

        public bool Contains(T item) => _map.Contains(item);

        public bool TryGetValue(T equalValue, out T actualValue) => _map.TryGetKey(equalValue, out actualValue);

        public bool IsSubsetOf(IEnumerable<T> other) => _map.IsSubsetOf(other);

        public bool IsSupersetOf(IEnumerable<T> other) => _map.IsSupersetOf(other);

        public bool IsProperSubsetOf(IEnumerable<T> other) => _map.IsProperSubsetOf(other);

        public bool IsProperSupersetOf(IEnumerable<T> other) => _map.IsProperSupersetOf(other);

        public bool Overlaps(IEnumerable<T> other) => _map.Overlaps(other);

        public bool SetEquals(IEnumerable<T> other) => _map.SetEquals(other);

        public Enumerator GetEnumerator() => new(_map.Entries);

        public bool Add(T item) => _map != (_map = _map.Include(item));

        public bool Remove(T item) => _map != (_map = _map.Remove(item));

        public void Clear() => _map = _map.Cleared;

        public void UnionWith(IEnumerable<T> other) => _map = _map.Union(other);

        public void ExceptWith(IEnumerable<T> other) => _map = _map.Except(other);

        public void IntersectWith(IEnumerable<T> other) => _map = _map.Intersect(other);

        public void SymmetricExceptWith(IEnumerable<T> other) => _map = _map.SymmetricExcept(other);

        public ImmutableSortedSet<T> ToImmutable() => _origin.With(_map);

        void ICollection<T>.Add(T item) => Add(item);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    }
}
