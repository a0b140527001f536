namespace System.Collections.Generic;

/// <summary>What every list that refuses changes has in common, given that it can be read by index.</summary>
internal interface IReadOnlyListView<T> : IReadOnlyView<T>, IUntypedList<T>, IReadOnlyList<T>
{
    T IList<T>.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Errors.ReadOnly();
    }

    void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();

    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();

    bool ICollection<T>.Contains(T item) => IndexOf(item) >= 0;

    int IList<T>.IndexOf(T item) => new List<T>(this).IndexOf(item);
}
