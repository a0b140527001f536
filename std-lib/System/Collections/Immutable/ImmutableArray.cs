using System.Linq;

namespace System.Collections.Immutable;

/// <summary>An array that cannot be changed. Its edits give copies.</summary>
[CollectionBuilder(typeof(ImmutableArray), "Create")]
public readonly partial struct ImmutableArray<T>
    : IImmutableList<T>, IReadOnlyListView<T>, IEquatable<ImmutableArray<T>>, IStructure
{
    public static readonly ImmutableArray<T> Empty = new(Array.Empty<T>());
    internal readonly T[] Items;

    internal ImmutableArray(T[] items)
    {
        Items = items;
    }

    public int Length => Items.Length;

    public bool IsEmpty => Length == 0;

    public bool IsDefault => Items == null;

    public bool IsDefaultOrEmpty => IsDefault || IsEmpty;

    int ICollection<T>.Count => Length;

    int IReadOnlyCollection<T>.Count => Length;

    int ICollection.Count => Length;

    public T this[int index] => Items[index];

    public ImmutableArray<T> Add(T item) => Insert(Length, item);

    public ImmutableArray<T> Insert(int index, T item) => Splice(index, 0, new ReadOnlySpan<T>(in item));

    public ImmutableArray<T> SetItem(int index, T item) => Splice(index, 1, new ReadOnlySpan<T>(in item));

    public ImmutableArray<T> RemoveAt(int index) => RemoveRange(index, 1);

    public ImmutableArray<T> Slice(int start, int length) => new(AsSpan().Slice(start, length).ToArray());

    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Edit(list => list.RemoveAll(match));

    public ImmutableArray<T> RemoveRange(int index, int length) => Splice(index, length, []);

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T>? equalityComparer) =>
        items.Aggregate(this, (array, item) => array.Remove(item, equalityComparer));

    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items) => RemoveRange(items, null);

    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items, IEqualityComparer<T>? equalityComparer) =>
        RemoveRange(items.Items, equalityComparer);

    public ImmutableArray<T> RemoveRange(ReadOnlySpan<T> items, IEqualityComparer<T>? equalityComparer = null) =>
        RemoveRange(items.ToArray(), equalityComparer);

    public ImmutableArray<T> RemoveRange(T[] items, IEqualityComparer<T>? equalityComparer = null) =>
        RemoveRange((IEnumerable<T>)items, equalityComparer);

    public ImmutableArray<T> Sort() => Edit(list => list.Sort());

    public ImmutableArray<T> Sort(Comparison<T> comparison) => Edit(list => list.Sort(comparison));

    public ImmutableArray<T> Sort(IComparer<T>? comparer) => Edit(list => list.Sort(comparer));

    public ImmutableArray<T> Sort(int index, int count, IComparer<T>? comparer) =>
        Edit(list => Sorting.Sort(list.Elements.Slice(index, count), comparer));

    public ImmutableArray<T> Clear() => Empty;

    public bool Contains(T item) => IndexOf(item) >= 0;

    public bool Contains(T item, IEqualityComparer<T>? equalityComparer) => IndexOf(item, 0, equalityComparer) >= 0;

    public Builder ToBuilder() => new(new List<T>(this));

    public int IndexOf(T item) => IndexOf(item, 0);

    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, null);

    public int IndexOf(T item, int startIndex, IEqualityComparer<T>? equalityComparer) =>
        IndexOf(item, startIndex, Length - startIndex, equalityComparer);

    public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);

    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T>? equalityComparer) =>
        Search.Offset(AsSpan(startIndex, count).IndexOf(item, equalityComparer), startIndex);

    public int LastIndexOf(T item) => Array.LastIndexOf(Items, item);

    public int LastIndexOf(T item, int startIndex) => LastIndexOf(item, startIndex, startIndex + 1);

    public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T>? equalityComparer) =>
        LastIndexOf(AsSpan(), item, startIndex, count, equalityComparer);

    private static int LastIndexOf(ReadOnlySpan<T> items, T item, int last, int count, IEqualityComparer<T> comparer)
    {
        int first = items.IsEmpty ? 0 : Require.BackwardRange(last, count, items.Length);
        return items.IsEmpty ? -1 : Search.Offset(items.Slice(first, count).LastIndexOf(item, comparer), first);
    }

    private ImmutableArray<T> Splice(int index, int removed, ReadOnlySpan<T> inserted)
    {
        Require.Range(index, removed, Length, nameof(index), nameof(index));
        if (removed == 0 && inserted.IsEmpty)
            return this;

        var items = new T[Length - removed + inserted.Length];
        AsSpan(0, index).CopyTo(items);
        inserted.CopyTo(items.AsSpan(index));
        AsSpan()[(index + removed)..].CopyTo(items.AsSpan(index + inserted.Length));
        return new(items);
    }

    private ImmutableArray<T> Edit(Action<List<T>> edit)
    {
        var list = new List<T>(Items);
        edit(list);
        return new(list.ToArray());
    }

    public ReadOnlySpan<T> AsSpan() => Items;

    public ReadOnlySpan<T> AsSpan(int start, int length) => new(Items, start, length);

    public ReadOnlySpan<T> AsSpan(Range range) => AsSpan()[range];

    public ReadOnlyMemory<T> AsMemory() => Items;

    public IEnumerable<TResult> OfType<TResult>() => Items.OfType<TResult>();

    public void CopyTo(T[] destination) => CopyTo(destination, 0);

    public void CopyTo(T[] destination, int destinationIndex) => Items.CopyTo(destination, destinationIndex);

    public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) =>
        Array.Copy(Items, sourceIndex, destination, destinationIndex, length);

    public void CopyTo(Span<T> destination) => AsSpan().CopyTo(destination[..Length]);

    public static bool operator ==(ImmutableArray<T>? left, ImmutableArray<T>? right) =>
        left.GetValueOrDefault() == right.GetValueOrDefault();

    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);

    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);

    public static bool operator !=(ImmutableArray<T>? left, ImmutableArray<T>? right) => !(left == right);

    public bool Equals(ImmutableArray<T> other) => Items == other.Items;

    public override bool Equals([NotNullWhen(true)] object? obj) => obj is ImmutableArray<T> other && Equals(other);

    public override int GetHashCode() => DefaultComparison.HashOf(Items);

    public Enumerator GetEnumerator() => new(Items);

    public ref readonly T ItemRef(int index) => ref AsSpan()[index];

    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(ImmutableArray<T> items, int length) => AddRange(items.AsSpan(0, length));

    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(T[] items, int length) => AddRange(new ReadOnlySpan<T>(items, 0, length));

    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange<TDerived>(TDerived[] items) where TDerived : T => AddRange(items.Cast<T>());

    public ImmutableArray<T> AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T =>
        AddRange(items.Cast<T>());

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items.ToArray());

    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) => InsertRange(index, items.AsSpan());

    public ImmutableArray<T> InsertRange(int index, T[] items) =>
        Splice(index, 0, Require.Elements(items, nameof(items)));

    public ImmutableArray<T> InsertRange(int index, params ReadOnlySpan<T> items) => Splice(index, 0, items);

    public ImmutableArray<T> Remove(T item) => Remove(item, null);

    public ImmutableArray<T> Remove(T item, IEqualityComparer<T>? equalityComparer) =>
        IndexOf(item, 0, equalityComparer) is >= 0 and int index ? RemoveAt(index) : this;

    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T>? equalityComparer) =>
        SetItem(ImmutableList.Replaced(IndexOf(oldValue, 0, equalityComparer)), newValue);

    public ImmutableArray<TOther> As<TOther>() where TOther : class? => new(Items as TOther[]);

    public ImmutableArray<TOther> CastArray<TOther>() where TOther : class? => new((TOther[])(object)Items);

    public static ImmutableArray<T> CastUp<TDerived>(ImmutableArray<TDerived> items) where TDerived : class?, T =>
        new((T[])(object)items.Items);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() =>
        ((IEnumerable<T>)Items ?? throw new InvalidOperationException("The array was never made.")).GetEnumerator();

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);

    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);

    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);

    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);

    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);

    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> comparer) =>
        RemoveRange(items, comparer);

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> comparer) => Remove(value, comparer);

    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        Replace(oldValue, newValue, comparer);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator
    {
        private readonly T[] _items;
        private int _index;

        internal Enumerator(T[] items)
        {
            _items = items;
            _index = -1;
        }

        public T Current => _items[_index];

        public bool MoveNext() => ++_index < _items.Length;
    }
}
