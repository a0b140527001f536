namespace System.Collections.Immutable;

/// <summary>A list whose edits give new lists.</summary>
[CollectionBuilder(typeof(ImmutableList), nameof(ImmutableList.Create))]
public interface IImmutableList<T> : IReadOnlyList<T>
{
    IImmutableList<T> Add(T value);

    IImmutableList<T> AddRange(IEnumerable<T> items);

    IImmutableList<T> Clear();

    IImmutableList<T> Insert(int index, T element);

    IImmutableList<T> InsertRange(int index, IEnumerable<T> items);

    IImmutableList<T> RemoveAll(Predicate<T> match);

    IImmutableList<T> RemoveAt(int index);

    IImmutableList<T> RemoveRange(int index, int count);

    IImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T>? equalityComparer);

    IImmutableList<T> SetItem(int index, T value);

    int IndexOf(T item, int index, int count, IEqualityComparer<T>? equalityComparer);

    int LastIndexOf(T item, int index, int count, IEqualityComparer<T>? equalityComparer);

    IImmutableList<T> Remove(T value, IEqualityComparer<T>? equalityComparer);

    IImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T>? equalityComparer);
}
