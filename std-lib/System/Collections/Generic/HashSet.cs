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

    public HashSet(IEqualityComparer<T>? comparer) : this(0, comparer)
    {
    }

    public HashSet(int capacity, IEqualityComparer<T>? comparer)
    {
        _table = new HashTable<T, bool>(capacity, comparer);
    }

    public HashSet(IEnumerable<T> collection) : this(collection, null)
    {
    }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T>? comparer) : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        if (collection.GetType() == typeof(HashSet<T>) && _table.TryCopy(((HashSet<T>)collection)._table))
            return;
        EnsureCapacity((collection as ICollection<T>)?.Count ?? 0);
        UnionWith(collection);
        if (Capacity > 3L * Count)
            TrimExcess();
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<T> Comparer => _table.Comparer ?? EqualityComparer<T>.Default;

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => Sets.Comparer<HashSet<T>, T>(null);

    public bool Add(T item)
    {
        _table.FindOrAdd(item, out bool exists);
        return !exists;
    }

    public bool Contains(T item) => !Unsafe.IsNullRef(in _table.Find(item));

    public bool Remove(T item) => _table.Remove(item, out _);

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity) => _table.TrimExcess(capacity);

    public bool TryGetValue(T equalValue, [MaybeNullWhen(false)] out T actualValue)
    {
        ref HashTable<T, bool>.Entry entry = ref _table.Find(equalValue);
        actualValue = Unsafe.IsNullRef(in entry) ? default : entry.Key;
        return !Unsafe.IsNullRef(in entry);
    }

    public Enumerator GetEnumerator() => new(this);

    public void UnionWith(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in Linq.Enumerable.Scan(other))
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
        foreach (T item in this)
        {
            if (!kept.Contains(item))
                Remove(item);
        }
    }

    // The steps are .NET's, since each shows in the order of the elements that are added later.
    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        HashSet<T> toggled = Distinct(other);
        if (other == this)
            Clear();
        else if (other == toggled)
            Sets.Toggle(this, toggled);
        else
            AddAllThenRemoveCommon(toggled);
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Distinct(other).IsSupersetOf(this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.ContainsAll(this, other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Distinct(other).IsProperSupersetOf(this);

    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        Distinct(other) is var set && set.Count < Count && IsSupersetOf(set);

    public bool SetEquals(IEnumerable<T> other) =>
        Distinct(other) is var set && set.Count == Count && IsSupersetOf(set);

    public bool Overlaps(IEnumerable<T> other) => Sets.ContainsAny(this, other);

    public int RemoveWhere(Predicate<T> match)
    {
        Require.NotNull(match, nameof(match));
        return Sets.RemoveWhere(this, match);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex) => Sequences.Drain(GetEnumerator(), Count, array, arrayIndex);

    public void CopyTo(T[] array, int arrayIndex, int count) =>
        Sequences.CopyTo(Linq.Enumerable.Take(this, count), count, array, arrayIndex);

    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup) ? lookup : throw Errors.NoAlternateKeys();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        lookup = AlternateKeys.For<TAlternate, T>(Comparer) is { } keys ? new(this, keys) : default;
        return lookup.Set != null;
    }

    void ICollection<T>.Add(T item) => Add(item);

    bool ICollection<T>.IsReadOnly => false;

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private void AddAllThenRemoveCommon(HashSet<T> other)
    {
        List<T> common = new List<T>(this).FindAll(other.Contains);
        UnionWith(other);
        ExceptWith(common);
    }

    /// <summary>A sequence as another set with this comparer, which it may be already.</summary>
    private HashSet<T> Distinct(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        return other is HashSet<T> set && set != this && set.Comparer == Comparer ? set : new(other, _table.Comparer);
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

        object? IEnumerator.Current => _current;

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

    /// <summary>The collection, reached by stand-ins for its keys, such as spans for strings.</summary>
    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternate, T> _keys;

        internal AlternateLookup(HashSet<T> owner, IAlternateEqualityComparer<TAlternate, T> keys) =>
            (Set, _keys) = (owner, keys);

        public HashSet<T> Set { get; }

        public bool Contains(TAlternate item) => TryGetValue(item, out _);

        public bool TryGetValue(TAlternate equalValue, [MaybeNullWhen(false)] out T actualValue) =>
            Set._table.TryFind(equalValue, _keys, out actualValue, out _);

        public bool Add(TAlternate item) => !Contains(item) && Set.Add(_keys.Create(item));

        public bool Remove(TAlternate item) => TryGetValue(item, out T actual) && Set.Remove(actual);
    }
}
