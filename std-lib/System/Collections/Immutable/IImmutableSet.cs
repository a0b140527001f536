namespace System.Collections.Immutable;

/// <summary>A set whose edits give new sets.</summary>
[CollectionBuilder(typeof(ImmutableHashSet), nameof(ImmutableHashSet.Create))]
public interface IImmutableSet<T> : IReadOnlyCollection<T>
{
    bool Contains(T value);

    bool IsSubsetOf(IEnumerable<T> other);

    bool IsSupersetOf(IEnumerable<T> other);

    bool IsProperSubsetOf(IEnumerable<T> other);

    bool IsProperSupersetOf(IEnumerable<T> other);

    bool Overlaps(IEnumerable<T> other);

    bool SetEquals(IEnumerable<T> other);

    IImmutableSet<T> Add(T value);

    IImmutableSet<T> Clear();

    IImmutableSet<T> Remove(T value);

    IImmutableSet<T> Union(IEnumerable<T> other);

    IImmutableSet<T> Intersect(IEnumerable<T> other);

    IImmutableSet<T> Except(IEnumerable<T> other);

    IImmutableSet<T> SymmetricExcept(IEnumerable<T> other);

    bool TryGetValue(T equalValue, out T actualValue);
}
