namespace System.Collections.Generic;

/// <summary>
/// A collection as <see cref="ICollection"/> sees it, given what <see cref="ICollection{T}"/> declares.
/// </summary>
internal interface IUntypedCollection<T> : ICollection<T>, ICollection
{
    bool ICollection<T>.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) =>
        Sequences.CopyTo(this, ((ICollection<T>)this).Count, array, arrayIndex);

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo(this, array, index);

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
