namespace System.Collections.Generic;

/// <summary>Distinct values found by their hash.</summary>
public class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    private HashTable<T, bool> _table;

    public HashSet()
    {
    }

    public HashSet(int capacity) : this(capacity, null)
    {
    }

    public HashSet(IEqualityComparer<T> comparer) : this(0, comparer)
    {
    }

    public HashSet(int capacity, IEqualityComparer<T> comparer)
    {
        _table = new HashTable<T, bool>(capacity, comparer);
    }

    public HashSet(IEnumerable<T> collection) : this(collection, null)
    {
    }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        UnionWith(collection);
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<T> Comparer => _table.Comparer ?? EqualityComparer<T>.Default;

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() =>
        EqualityComparer<HashSet<T>>.Create((x, y) => x == y || (x != null && y != null && x.SetEquals(y)), HashOf);

    public bool Add(T item)
    {
        _table.FindOrAdd(item, out bool exists);
        return !exists;
    }

    public bool Contains(T item) => !Unsafe.IsNullRef(in _table.Find(item));

    public bool Remove(T item) => _table.Remove(item, out _);

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);

    public void TrimExcess() => _table.TrimExcess();

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        ref HashTable<T, bool>.Entry entry = ref _table.Find(equalValue);
        actualValue = Unsafe.IsNullRef(in entry) ? default : entry.Key;
        return !Unsafe.IsNullRef(in entry);
    }

    public Enumerator GetEnumerator() => new(this);

    public void UnionWith(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other)
            Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other == this ? Distinct(other) : other)
            Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        HashSet<T> kept = Distinct(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other) => Sets.Toggle(this, Distinct(other));

    public bool IsSubsetOf(IEnumerable<T> other) => Distinct(other).IsSupersetOf(this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.ContainsAll(this, other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Distinct(other).IsProperSupersetOf(this);

    public bool IsProperSupersetOf(IEnumerable<T> other) => IsSupersetOf(other) && Distinct(other).Count < Count;

    public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && Distinct(other).Count == Count;

    public bool Overlaps(IEnumerable<T> other) => Sets.ContainsAny(this, other);

    public int RemoveWhere(Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        return Sets.RemoveWhere(this, match);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

    void ICollection<T>.Add(T item) => Add(item);

    bool ICollection<T>.IsReadOnly => false;

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static int HashOf(HashSet<T> set)
    {
        int hash = 0;
        foreach (T item in set)
            hash ^= DefaultComparison.HashOf(item);

        return hash;
    }

    private HashSet<T> Distinct(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        return new HashSet<T>(other, Comparer);
    }

    /// <summary>Visits the elements of a set.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> _set;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(HashSet<T> set)
        {
            _set = set;
            _version = set._table.Version;
        }

        public T Current => _current;

        object IEnumerator.Current => _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            ref HashTable<T, bool>.Entry entry = ref _set._table.Advance(ref _next, _version);
            bool found = !Unsafe.IsNullRef(in entry);
            _current = found ? entry.Key : default;
            return found;
        }

        void IEnumerator.Reset() => _next = 0;

        public void Dispose()
        {
        }
    }
}
