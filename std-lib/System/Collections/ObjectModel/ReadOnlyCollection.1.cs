namespace System.Collections.ObjectModel;

/// <summary>A view of a list that refuses changes.</summary>
[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateCollection))]
public class ReadOnlyCollection<T> : IReadOnlyListView<T>
{
    public ReadOnlyCollection(IList<T> list)
    {
        Require.NotNull(list, nameof(list));
        Items = list;
    }

    public static ReadOnlyCollection<T> Empty => field ??= new(Array.Empty<T>());

    public int Count => Items.Count;

    protected IList<T> Items { get; }

    public T this[int index] => Items[index];

    public bool Contains(T value) => Items.Contains(value);

    public int IndexOf(T value) => Items.IndexOf(value);

    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
}
