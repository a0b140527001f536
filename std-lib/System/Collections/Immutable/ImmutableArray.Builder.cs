using System.Linq;

namespace System.Collections.Immutable;

public readonly partial struct ImmutableArray<T>
{
    /// <summary>Collects edits, and then makes one array of them.</summary>
    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        private readonly List<T> _items;

        internal Builder(List<T> items) => _items = items;

        public int Count
        {
            get => _items.Count;
            set => CollectionsMarshal.SetCount(_items, value);
        }

        public int Capacity
        {
            get => _items.Capacity;
            set =>
                _items.Capacity = value >= Count
                    ? value
                    : throw new ArgumentException("The capacity is less than the count.", nameof(value));
        }

        bool ICollection<T>.IsReadOnly => false;

        public T this[int index]
        {
            get => _items.Elements[index];
            set => _items.Elements[index] = value;
        }

        public ref readonly T ItemRef(int index) => ref _items.Elements[index];

        public void Add(T item) => _items.Add(item);

        public void AddRange(IEnumerable<T> items) => _items.AddRange(items);

        public void AddRange(ImmutableArray<T> items) => AddRange(items.AsSpan());

        public void AddRange(ImmutableArray<T> items, int length) => AddRange(items.AsSpan(0, length));

        public void AddRange(Builder items) => _items.AddRange(items._items);

        public void AddRange(params T[] items) => AddRange((IEnumerable<T>)items);

        public void AddRange(T[] items, int length) => AddRange(new ReadOnlySpan<T>(items, 0, length));

        public void AddRange(params ReadOnlySpan<T> items) => CollectionExtensions.AddRange(_items, items);

        public void AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T => AddRange(items.Cast<T>());

        public void AddRange<TDerived>(ImmutableArray<TDerived>.Builder items) where TDerived : T =>
            AddRange(items.Cast<T>());

        public void AddRange<TDerived>(TDerived[] items) where TDerived : T => AddRange(items.Cast<T>());

        public void AddRange<TDerived>(params ReadOnlySpan<TDerived> items) where TDerived : T =>
            AddRange(items.ToArray().Cast<T>());

        public void Insert(int index, T item) => _items.Insert(index, item);

        public void InsertRange(int index, IEnumerable<T> items) => _items.InsertRange(index, items);

        public void InsertRange(int index, ImmutableArray<T> items) => InsertRange(index, items.Items);

        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

        public void Replace(T oldValue, T newValue, IEqualityComparer<T>? equalityComparer)
        {
            if (IndexOf(oldValue, 0, equalityComparer) is >= 0 and int index)
                this[index] = newValue;
        }

        public bool Remove(T element) => Remove(element, null);

        public bool Remove(T element, IEqualityComparer<T>? equalityComparer)
        {
            int index = IndexOf(element, 0, equalityComparer);
            if (index >= 0)
                RemoveAt(index);

            return index >= 0;
        }

        public void RemoveAt(int index) => _items.RemoveAt(index);

        public void RemoveAll(Predicate<T> match) => _items.RemoveAll(match);

        public void RemoveRange(int index, int length) => _items.RemoveRange(index, length);

        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T>? equalityComparer)
        {
            foreach (T item in items.ToArray())
                Remove(item, equalityComparer);
        }

        public void Clear() => _items.Clear();

        public void Reverse() => _items.Reverse();

        public void Sort() => _items.Sort();

        public void Sort(Comparison<T> comparison) => _items.Sort(comparison);

        public void Sort(IComparer<T>? comparer) => _items.Sort(comparer);

        public void Sort(int index, int count, IComparer<T>? comparer) =>
            Sorting.Sort(_items.Elements.Slice(index, count), comparer);

        public bool Contains(T item) => _items.Contains(item);

        public int IndexOf(T item) => _items.IndexOf(item);

        public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, null);

        public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);

        public int IndexOf(T item, int startIndex, IEqualityComparer<T>? equalityComparer) =>
            IndexOf(item, startIndex, Count - startIndex, equalityComparer);

        public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T>? equalityComparer) =>
            Search.Offset(_items.Elements.Slice(startIndex, count).IndexOf(item, equalityComparer), startIndex);

        public int LastIndexOf(T item) => _items.LastIndexOf(item);

        public int LastIndexOf(T item, int startIndex) => LastIndexOf(item, startIndex, startIndex + 1);

        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T>? equalityComparer) =>
            ImmutableArray<T>.LastIndexOf(_items.Elements, item, startIndex, count, equalityComparer);

        public void CopyTo(T[] destination) => CopyTo(destination, 0);

        public void CopyTo(T[] array, int index) => _items.CopyTo(array, index);

        public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) =>
            _items.CopyTo(sourceIndex, destination, destinationIndex, length);

        public void CopyTo(Span<T> destination) => _items.Elements.CopyTo(destination[..Count]);

        public T[] ToArray() => _items.ToArray();

        public ImmutableArray<T> ToImmutable() => new(ToArray());

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> array = ToImmutable();
            Clear();
            Capacity = 0;
            return array;
        }

        public ImmutableArray<T> MoveToImmutable() =>
            Count == Capacity
                ? DrainToImmutable()
                : throw new InvalidOperationException("The builder is not filled to its capacity.");

        public IEnumerator<T> GetEnumerator()
        {
            for (int index = 0; index < Count; index++)
                yield return this[index];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
