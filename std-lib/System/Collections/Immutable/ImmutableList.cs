using System.Linq;

namespace System.Collections.Immutable;

/// <summary>A list whose edits give new lists, which share most of their storage.</summary>
[CollectionBuilder(typeof(ImmutableList), nameof(ImmutableList.Create))]
public sealed partial class ImmutableList<T> : IImmutableList<T>, IReadOnlyListView<T>
{
    public static readonly ImmutableList<T> Empty = new(Tree<T>.Empty);
    private readonly Tree<T> _tree;

    private ImmutableList(Tree<T> tree) => _tree = tree;

    public int Count => _tree.Count;

    public bool IsEmpty => Count == 0;

    public T this[int index] => _tree[index];

    public ref readonly T ItemRef(int index) => ref _tree[index];

    public ImmutableList<T> Add(T value) => Insert(Count, value);

    public ImmutableList<T> AddRange(IEnumerable<T> items) => InsertRange(Count, items);

    public ImmutableList<T> Insert(int index, T item) => With(_tree.Insert(index, item));

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items)
    {
        Require.NotNull(items, nameof(items));
        Require.Position(index, Count, nameof(index));
        if (IsEmpty)
            return items as ImmutableList<T> ?? With(Tree<T>.From(items.ToArray()));
        return With(items.Aggregate(_tree, (tree, item) => tree.Insert(index++, item)));
    }

    public ImmutableList<T> SetItem(int index, T value) => With(_tree.Set(index, value));

    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T>? equalityComparer) =>
        SetItem(ImmutableList.Replaced(IndexOf(oldValue, 0, Count, equalityComparer)), newValue);

    public ImmutableList<T> Remove(T value) => Remove(value, null);

    public ImmutableList<T> Remove(T value, IEqualityComparer<T>? equalityComparer) =>
        IndexOf(value, 0, Count, equalityComparer) is >= 0 and int index ? RemoveAt(index) : this;

    public ImmutableList<T> RemoveAt(int index) => With(_tree.RemoveAt(index));

    public ImmutableList<T> RemoveAll(Predicate<T> match) => Exists(match) ? Edit(list => list.RemoveAll(match)) : this;

    public ImmutableList<T> RemoveRange(int index, int count) =>
        With(Indices(index, count).Aggregate(_tree, (tree, _) => tree.RemoveAt(index)));

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T>? equalityComparer) =>
        items.Aggregate(this, (list, item) => list.Remove(item, equalityComparer));

    public ImmutableList<T> Clear() => Empty;

    public ImmutableList<T> Reverse() => Reverse(0, Count);

    public ImmutableList<T> Reverse(int index, int count) => Edit(list => list.Elements.Slice(index, count).Reverse());

    public ImmutableList<T> Sort() => Sort(0, Count, null);

    public ImmutableList<T> Sort(Comparison<T> comparison) => Edit(list => list.Sort(comparison));

    public ImmutableList<T> Sort(IComparer<T>? comparer) => Sort(0, Count, comparer);

    public ImmutableList<T> Sort(int index, int count, IComparer<T>? comparer) =>
        Edit(list => Sorting.Sort(list.Elements.Slice(index, count), comparer));

    public ImmutableList<T> GetRange(int index, int count) =>
        Empty.AddRange(Indices(index, count).Select(at => this[at]));

    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
        this.Select(converter).ToImmutableList();

    public void ForEach(Action<T> action) => new List<T>(this).ForEach(action);

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex)
    {
        Require.Range(
            arrayIndex, Count, Require.Elements(array, nameof(array)).Length, nameof(arrayIndex), nameof(arrayIndex));
        Sequences.CopyTo(this, Count, array, arrayIndex);
    }

    public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
        GetRange(index, count).CopyTo(array, arrayIndex);

    public Builder ToBuilder() => new(this);

    public Enumerator GetEnumerator() => new(_tree);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new TreeWalk<T>(_tree);

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);

    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);

    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);

    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> comparer) => Remove(value, comparer);

    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);

    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);

    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> comparer) =>
        RemoveRange(items, comparer);

    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        Replace(oldValue, newValue, comparer);

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    private ImmutableList<T> With(Tree<T> tree) => tree == _tree ? this : tree.Count == 0 ? Empty : new(tree);

    private IEnumerable<int> Indices(int index, int count)
    {
        Require.Range(index, count, Count, nameof(index));
        return Enumerable.Range(index, count);
    }

    private ImmutableList<T> Edit(Action<List<T>> edit)
    {
        var list = new List<T>(this);
        edit(list);
        return With(Tree<T>.From(list.Elements));
    }

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<T>
    {
        private readonly TreeWalk<T> _walk;

        internal Enumerator(Tree<T> tree) => _walk = new(tree);

        public T Current => _walk.Current;

        object? IEnumerator.Current => Current;

        public bool MoveNext() => _walk.MoveNext();

        public void Reset() => _walk.Reset();

        public void Dispose() => _walk.Dispose();
    }
}
