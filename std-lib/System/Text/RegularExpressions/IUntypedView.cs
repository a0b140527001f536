namespace System.Text.RegularExpressions;

/// <summary>The non-generic list interface of a collection that cannot be changed.</summary>
internal interface IUntypedView<T> : IReadOnlyListView<T>, IList
{
    bool IList.IsFixedSize => true;

    object? IList.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Errors.ReadOnly();
    }

    bool IList.Contains(object? value) => ((IList)this).IndexOf(value) >= 0;

    int IList.IndexOf(object? value) => value is T item ? ((IList<T>)this).IndexOf(item) : -1;

    int IList.Add(object? value) => throw Errors.ReadOnly();

    void IList.Clear() => throw Errors.ReadOnly();

    void IList.Insert(int index, object? value) => throw Errors.ReadOnly();

    void IList.Remove(object? value) => throw Errors.ReadOnly();

    void IList.RemoveAt(int index) => throw Errors.ReadOnly();
}
