using System.Linq;

namespace System.Collections.Immutable;

/// <summary>An array that cannot be changed. Its edits give copies.</summary>
[CollectionBuilder(typeof(ImmutableArray), "Create")]
public readonly struct ImmutableArray<T> : IImmutableList<T>, IReadOnlyListView<T>, IEquatable<ImmutableArray<T>>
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

    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items.ToArray());

    public ImmutableArray<T> Insert(int index, T item) => Edit(list => list.Insert(index, item));

    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) => InsertRange(index, items.Items);

    public ImmutableArray<T> InsertRange(int index, T[] items) => InsertRange(index, (IEnumerable<T>)items);

    public ImmutableArray<T> SetItem(int index, T item) => Edit(list => list[index] = item);

    public ImmutableArray<T> RemoveAt(int index) => Edit(list => list.RemoveAt(index));

    public ImmutableArray<T> Slice(int start, int length) => new(AsSpan().Slice(start, length).ToArray());

    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Edit(list => list.RemoveAll(match));

    public ImmutableArray<T> RemoveRange(int index, int length) => Edit(list => list.RemoveRange(index, length));

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) =>
        Edit(list => list.InsertRange(index, items));

    public ImmutableArray<T> Sort() => Edit(list => list.Sort());

    public ImmutableArray<T> Sort(Comparison<T> comparison) => Edit(list => list.Sort(comparison));

    public ImmutableArray<T> Sort(IComparer<T> comparer) => Edit(list => list.Sort(comparer));

    public ImmutableArray<T> Clear() => Empty;

    public ImmutableArray<T> Remove(T item) => IndexOf(item) is >= 0 and int index ? RemoveAt(index) : this;

    public ImmutableArray<T> Replace(T oldValue, T newValue) =>
        SetItem(
            IndexOf(oldValue) is >= 0 and int index
                ? index
                : throw new ArgumentException("The old value is not there.", nameof(oldValue)),
            newValue);

    public bool Contains(T item) => IndexOf(item) >= 0;

    public Builder ToBuilder() => new(new List<T>(this));

    public int IndexOf(T item) => Array.IndexOf(Items, item);

    public int LastIndexOf(T item) => Array.LastIndexOf(Items, item);

    public ReadOnlySpan<T> AsSpan() => Items;

    public ReadOnlyMemory<T> AsMemory() => Items;

    public IEnumerable<TResult> OfType<TResult>() => Items.OfType<TResult>();

    public void CopyTo(T[] destination) => CopyTo(destination, 0);

    public void CopyTo(T[] destination, int destinationIndex) => Items.CopyTo(destination, destinationIndex);

    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);

    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);

    public bool Equals(ImmutableArray<T> other) => Items == other.Items;

    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);

    public override int GetHashCode() => DefaultComparison.HashOf(Items);

    public Enumerator GetEnumerator() => new(Items);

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

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    private ImmutableArray<T> Edit(Action<List<T>> edit)
    {
        var list = new List<T>(Length + 1);
        list.AddRange(AsSpan());
        edit(list);
        return new ImmutableArray<T>(list.ToArray());
    }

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

    /// <summary>Collects edits, and then makes one array of them.</summary>
    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        private readonly List<T> _items;

        internal Builder(List<T> items)
        {
            _items = items;
        }

        public int Count => _items.Count;

        bool ICollection<T>.IsReadOnly => false;

        public T this[int index]
        {
            get => _items[index];
            set => _items[index] = value;
        }

        public void Add(T item) => _items.Add(item);

        public void AddRange(IEnumerable<T> items) => _items.AddRange(items);

        public void Insert(int index, T item) => _items.Insert(index, item);

        public bool Remove(T element) => _items.Remove(element);

        public void RemoveAt(int index) => _items.RemoveAt(index);

        public void Clear() => _items.Clear();

        public void Reverse() => _items.Reverse();

        public void Sort() => _items.Sort();

        public void Sort(Comparison<T> comparison) => _items.Sort(comparison);

        public bool Contains(T item) => _items.Contains(item);

        public int IndexOf(T item) => _items.IndexOf(item);

        public void CopyTo(T[] array, int index) => _items.CopyTo(array, index);

        public ImmutableArray<T> ToImmutable() => new(_items.ToArray());

        public T[] ToArray() => _items.ToArray();

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> array = ToImmutable();
            Clear();
            _items.Capacity = 0;
            return array;
        }

        public ImmutableArray<T> MoveToImmutable() =>
            Count == _items.Capacity
                ? DrainToImmutable()
                : throw new InvalidOperationException("The builder is not filled to its capacity.");

        public IEnumerator<T> GetEnumerator() => _items.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
