using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A list whose edits give new lists, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableList), "Create")]
public sealed class ImmutableList<T> : IImmutableList<T>, IReadOnlyListView<T>
{
    public static readonly ImmutableList<T> Empty = new(Tree<T>.Empty);
    private readonly Tree<T> _tree;

    private ImmutableList(Tree<T> tree)
    {
        _tree = tree;
    }

    public int Count => _tree.Count;

    public bool IsEmpty => Count == 0;

    public T this[int index] => _tree[index];

    public ImmutableList<T> Add(T value) => Insert(Count, value);

    public ImmutableList<T> AddRange(IEnumerable<T> items) =>
        IsEmpty ? InsertRange(0, items) : items.Aggregate(this, (list, item) => list.Add(item));

    public ImmutableList<T> Insert(int index, T item) => new(_tree.Insert(index, item));

    public ImmutableList<T> SetItem(int index, T value) => new(_tree.Set(index, value));

    public ImmutableList<T> RemoveAt(int index) => new(_tree.RemoveAt(index));

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) =>
        items.Aggregate(this, (list, item) => list.Remove(item));

    public ImmutableList<T> Reverse() => Edit(list => list.Reverse());

    public ImmutableList<T> GetRange(int index, int count) =>
        Empty.AddRange(Enumerable.Range(index, count).Select(i => this[i]));

    public ImmutableList<T> FindAll(Predicate<T> match) => RemoveAll(item => !match(item));

    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
        this.Select(converter).ToImmutableList();

    public ImmutableList<T> RemoveAll(Predicate<T> match) => Edit(list => list.RemoveAll(match));

    public ImmutableList<T> RemoveRange(int index, int count) => Edit(list => list.RemoveRange(index, count));

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items) =>
        Edit(list => list.InsertRange(index, items));

    public ImmutableList<T> Sort() => Edit(list => list.Sort());

    public ImmutableList<T> Sort(Comparison<T> comparison) => Edit(list => list.Sort(comparison));

    public ImmutableList<T> Sort(IComparer<T> comparer) => Edit(list => list.Sort(comparer));

    public ImmutableList<T> Clear() => Empty;

    public ImmutableList<T> Remove(T value) => IndexOf(value) is >= 0 and int index ? RemoveAt(index) : this;

    public ImmutableList<T> Replace(T oldValue, T newValue) =>
        SetItem(
            IndexOf(oldValue) is >= 0 and int index
                ? index
                : throw new ArgumentException("The old value is not there.", nameof(oldValue)),
            newValue);

    public bool Contains(T value) => IndexOf(value) >= 0;

    public Builder ToBuilder() => new(new List<T>(this));

    public int IndexOf(T value) => FindIndex(item => DefaultComparison.AreEqual(item, value));

    public int FindIndex(Predicate<T> match) =>
        this.TakeWhile(item => !match(item)).Count() is int index && index < Count ? index : -1;

    public int BinarySearch(T item) => new List<T>(this).BinarySearch(item);

    public T Find(Predicate<T> match) => this.FirstOrDefault(match.Invoke);

    public bool Exists(Predicate<T> match) => this.Any(match.Invoke);

    public bool TrueForAll(Predicate<T> match) => this.All(match.Invoke);

    public void ForEach(Action<T> action) => new List<T>(this).ForEach(action);

    public void CopyTo(T[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);

    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);

    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);

    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);

    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    public Enumerator GetEnumerator() => new(_tree.Items());

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    private ImmutableList<T> Edit(Action<List<T>> edit)
    {
        var list = new List<T>(this);
        edit(list);
        return new ImmutableList<T>(Tree<T>.From(list.Elements));
    }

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

    /// <summary>Collects edits, and then makes one list of them.</summary>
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

        public bool Remove(T item) => _items.Remove(item);

        public void RemoveAt(int index) => _items.RemoveAt(index);

        public void Clear() => _items.Clear();

        public void Reverse() => _items.Reverse();

        public void Sort() => _items.Sort();

        public void Sort(Comparison<T> comparison) => _items.Sort(comparison);

        public bool Contains(T item) => _items.Contains(item);

        public int IndexOf(T item) => _items.IndexOf(item);

        public void CopyTo(T[] array, int arrayIndex) => _items.CopyTo(array, arrayIndex);

        public ImmutableList<T> ToImmutable() => new(Tree<T>.From(_items.Elements));

        public int RemoveAll(Predicate<T> match) => _items.RemoveAll(match);

        public Enumerator GetEnumerator() => new(_items);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
