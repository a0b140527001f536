namespace System.Collections.ObjectModel;

/// <summary>A view of a list that refuses changes.</summary>
public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T>, ICollection
{
    public ReadOnlyCollection(IList<T> list)
    {
        Require.NotNull(list, nameof(list));
        Items = list;
    }

    public static ReadOnlyCollection<T> Empty => new(Array.Empty<T>());

    public int Count => Items.Count;

    protected IList<T> Items { get; }

    public T this[int index] => Items[index];

    T IList<T>.this[int index]
    {
        get => Items[index];
        set => throw Errors.ReadOnly();
    }

    public bool Contains(T value) => Items.Contains(value);

    public int IndexOf(T value) => Items.IndexOf(value);

    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection<T>.IsReadOnly => true;

    void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

    void ICollection<T>.Clear() => throw Errors.ReadOnly();

    bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();

    void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();

    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo<T>(this, array, index);
}
