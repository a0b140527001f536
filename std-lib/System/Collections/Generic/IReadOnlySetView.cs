namespace System.Collections.Generic;

/// <summary>What every set that refuses changes has in common.</summary>
internal interface IReadOnlySetView<T> : IReadOnlyView<T>, ISet<T>, IReadOnlySet<T>
{
    bool ISet<T>.Add(T item) => throw Errors.ReadOnly();

    void ISet<T>.UnionWith(IEnumerable<T> other) => throw Errors.ReadOnly();

    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw Errors.ReadOnly();

    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw Errors.ReadOnly();

    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw Errors.ReadOnly();
}
