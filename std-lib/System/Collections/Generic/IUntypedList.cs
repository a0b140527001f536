namespace System.Collections.Generic;

/// <summary>A list as <see cref="IList"/> sees it, given what <see cref="IList{T}"/> declares.</summary>
internal interface IUntypedList<T> : IList<T>, IList, IUntypedCollection<T>
{
    bool IList.IsFixedSize => Typed.IsReadOnly;

    bool IList.IsReadOnly => Typed.IsReadOnly;

    object? IList.this[int index]
    {
        get => Typed[index];
        set => Typed[index] = Require.Item<T>(value, nameof(value));
    }

    private IList<T> Typed => this;

    int IList.Add(object? value)
    {
        Typed.Add(Require.Item<T>(value, nameof(value)));
        return Typed.Count - 1;
    }

    void IList.Insert(int index, object? value) => Typed.Insert(index, Require.Item<T>(value, nameof(value)));

    bool IList.Contains(object? value) => Require.IsItem<T>(value) && Typed.Contains((T)value);

    int IList.IndexOf(object? value) => Require.IsItem<T>(value) ? Typed.IndexOf((T)value) : -1;

    void IList.Remove(object? value)
    {
        if (Require.IsItem<T>(value))
            Typed.Remove((T)value);
    }

    void IList.RemoveAt(int index) => Typed.RemoveAt(index);

    void IList.Clear() => Typed.Clear();
}
