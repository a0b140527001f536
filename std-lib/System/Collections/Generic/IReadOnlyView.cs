namespace System.Collections.Generic;

/// <summary>What every view of another collection has in common: it refuses changes.</summary>
internal interface IReadOnlyView<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    bool ICollection<T>.IsReadOnly => true;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

    void ICollection<T>.Clear() => throw Errors.ReadOnly();

    bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) =>
        Sequences.CopyTo(this, ((ICollection<T>)this).Count, array, arrayIndex);

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo(this, array, index);

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
