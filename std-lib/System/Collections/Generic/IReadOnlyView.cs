namespace System.Collections.Generic;

/// <summary>What every view of another collection has in common: it refuses changes.</summary>
internal interface IReadOnlyView<T> : IUntypedCollection<T>, IReadOnlyCollection<T>
{
    bool ICollection<T>.IsReadOnly => true;

    void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

    void ICollection<T>.Clear() => throw Errors.ReadOnly();

    bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();
}
