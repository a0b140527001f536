using System.Collections.Immutable;

namespace System.Collections.Frozen;

/// <summary>A set that is made once and then only read.</summary>
[CollectionBuilder(typeof(FrozenSet), "Create")]
public abstract class FrozenSet<T> : IReadOnlySetView<T>
{
    private readonly HashSet<T> _set;

    private FrozenSet(HashSet<T> set)
    {
        _set = set;
    }

    public static FrozenSet<T> Empty => field ??= Over(new());

    public int Count => _set.Count;

    public IEqualityComparer<T> Comparer => _set.Comparer;

    public ImmutableArray<T> Items => field.IsDefault ? field = _set.ToImmutableArray() : field;

    public bool Contains(T item) => _set.Contains(item);

    public bool TryGetValue(T equalValue, [MaybeNullWhen(false)] out T actualValue) =>
        _set.TryGetValue(equalValue, out actualValue);

    public bool IsSubsetOf(IEnumerable<T> other) => _set.IsSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => _set.IsSupersetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => _set.IsProperSubsetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => _set.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => _set.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => _set.SetEquals(other);

    public Enumerator GetEnumerator() => new(_set);

    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup) ? lookup : throw Errors.NoAlternateKeys();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        lookup = AlternateKeys.For<TAlternate, T>(Comparer) is { } keys ? new(this, keys) : default;
        return lookup.Set != null;
    }

    public void CopyTo(T[] destination, int destinationIndex) => _set.CopyTo(destination, destinationIndex);

    public void CopyTo(Span<T> destination) => Items.AsSpan().CopyTo(destination);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    internal static FrozenSet<T> Over(HashSet<T> set) => new Concrete(set);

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

        void IEnumerator.Reset() => _items.Reset();

        void IDisposable.Dispose()
        {
        }
    }

    private sealed class Concrete : FrozenSet<T>
    {
        public Concrete(HashSet<T> set) : base(set)
        {
        }
    }

    /// <summary>The collection, reached by stand-ins for its keys, such as spans for strings.</summary>
    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternate, T> _keys;

        internal AlternateLookup(FrozenSet<T> owner, IAlternateEqualityComparer<TAlternate, T> keys) =>
            (Set, _keys) = (owner, keys);

        public FrozenSet<T> Set { get; }

        public bool Contains(TAlternate item) => TryGetValue(item, out _);

        public bool TryGetValue(TAlternate equalValue, [MaybeNullWhen(false)] out T actualValue) =>
            new HashSet<T>.AlternateLookup<TAlternate>(Set._set, _keys).TryGetValue(equalValue, out actualValue);
    }
}
