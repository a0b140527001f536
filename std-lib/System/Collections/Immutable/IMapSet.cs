namespace System.Collections.Immutable;

/// <summary>An immutable set as its interfaces see it, given its map.</summary>
internal interface IMapSet<T> : IImmutableSet<T>, IReadOnlySetView<T>
{
    Map<T, bool> Map { get; }

    IImmutableSet<T> With(Map<T, bool> map);

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => With(Map.Include(value));

    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => With(Map.Remove(value));

    IImmutableSet<T> IImmutableSet<T>.Clear() => With(Map.Cleared);

    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => With(Map.Union(other));

    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => With(Map.Intersect(other));

    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => With(Map.Except(other));

    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => With(Map.SymmetricExcept(other));

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Map.Keys.GetEnumerator();
}
