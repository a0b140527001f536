namespace System.Collections.Generic;

/// <summary>Distinct values kept in order, in a balanced tree.</summary>
public class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection
{
    private readonly SearchTree<T, bool> _tree;

    // A view shares the tree of its set, and sees only what lies between its bounds.
    private readonly bool _isView;
    private readonly T _lower;
    private readonly T _upper;

    public SortedSet() : this((IComparer<T>)null)
    {
    }

    public SortedSet(IComparer<T>? comparer)
    {
        _tree = new SearchTree<T, bool>(comparer);
    }

    public SortedSet(IEnumerable<T> collection) : this(collection, null)
    {
    }

    public SortedSet(IEnumerable<T> collection, IComparer<T>? comparer) : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        UnionWith(collection);
    }

    private SortedSet(SearchTree<T, bool> tree, T lower, T upper)
    {
        _tree = tree;
        _isView = true;
        _lower = lower;
        _upper = upper;
    }

    public int Count
    {
        get
        {
            if (!_isView)
                return _tree.Count;

            int count = 0;
            for (Enumerator items = GetEnumerator(); items.MoveNext();)
                count++;

            return count;
        }
    }

    public IComparer<T> Comparer => _tree.Comparer ?? Comparer<T>.Default;

    public T? Min => KeyOf(First);

    public T? Max => KeyOf(Last);

    private SearchTree<T, bool>.Node First => _isView ? Visible(_tree.AtLeast(_lower)) : _tree.First;

    private SearchTree<T, bool>.Node Last => _isView ? Visible(_tree.AtMost(_upper)) : _tree.Last;

    public bool Add(T item)
    {
        if (!Covers(item))
            Throw.OutOfRange(nameof(item));

        _tree.FindOrAdd(item, out bool exists);
        return !exists;
    }

    public virtual bool Contains(T item) => TryGetValue(item, out _);

    public bool TryGetValue(T equalValue, [MaybeNullWhen(false)] out T actualValue)
    {
        SearchTree<T, bool>.Node node = Visible(_tree.Find(equalValue));
        actualValue = KeyOf(node);
        return node != null;
    }

    public bool Remove(T item) => Covers(item) && _tree.Remove(item);

    public virtual void Clear()
    {
        if (_isView)
            ExceptWith(this);
        else
            _tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T? lowerValue, T? upperValue)
    {
        if (_tree.Compare(lowerValue, upperValue) > 0)
            Throw.Argument("The lower bound is greater than the upper.", nameof(lowerValue));
        if (!Covers(lowerValue) || !Covers(upperValue))
            Throw.OutOfRange(Covers(lowerValue) ? nameof(upperValue) : nameof(lowerValue));

        return new SortedSet<T>(_tree, lowerValue, upperValue);
    }

    public IEnumerable<T> Reverse()
    {
        int version = _tree.Version;
        for (SearchTree<T, bool>.Node node = Last; node != null; node = Visible(node.Previous))
        {
            yield return node.Key;
            if (version != _tree.Version)
                Throw.CollectionChanged();
        }
    }

    public Enumerator GetEnumerator() => new(this);

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo<T>(this, array, index);

    public void UnionWith(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other)
            Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        foreach (T item in other is SortedSet<T> set && set._tree == _tree ? Distinct(other) : other)
            Remove(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = Distinct(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other) => Sets.Toggle(this, Distinct(other));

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

    public void CopyTo(T[] array, int index) => Sequences.Drain(GetEnumerator(), Count, array, index);

    public void CopyTo(T[] array, int index, int count) =>
        Sequences.CopyTo(Linq.Enumerable.Take(this, count), count, array, index);

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer() => CreateSetComparer(null);

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer(IEqualityComparer<T>? memberEqualityComparer) =>
        Sets.Comparer<SortedSet<T>, T>(memberEqualityComparer);

    void ICollection<T>.Add(T item) => Add(item);

    bool ICollection<T>.IsReadOnly => false;

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>A sequence as a set with this comparer and another tree, which it may be already.</summary>
    private SortedSet<T> Distinct(IEnumerable<T> other)
    {
        Require.NotNull(other, nameof(other));
        return other is SortedSet<T> set && set._tree != _tree && set.Comparer == Comparer ? set : new(other, Comparer);
    }

    private static T KeyOf(SearchTree<T, bool>.Node node) => node == null ? default : node.Key;

    private bool Covers(T item) => !_isView || (_tree.Compare(item, _lower) >= 0 && _tree.Compare(item, _upper) <= 0);

    private SearchTree<T, bool>.Node Visible(SearchTree<T, bool>.Node node) =>
        node != null && Covers(node.Key) ? node : null;

    /// <summary>Visits the elements of a set in order.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private SearchTree<T, bool>.Cursor _cursor;

        internal Enumerator(SortedSet<T> set)
        {
            _cursor = new(set._tree, set.First, set.Last);
        }

        public T Current => KeyOf(_cursor.Current);

        object? IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();

        void IEnumerator.Reset() => _cursor.Restart();

        public void Dispose()
        {
        }
    }
}
