namespace System;

/// <summary>
/// The generic interfaces of <c>T[]</c>. The runtime calls these methods with the array itself as <c>this</c>.
/// </summary>
internal sealed class VectorInterfaces<T> : IList<T>, IReadOnlyList<T>
{
    private T[] Items => Unsafe.As<T[]>(this);

    public int Count => Items.Length;

    public bool IsReadOnly => true;

    public T this[int index]
    {
        get
        {
            Require.Index(index, Items.Length, nameof(index));
            return Items[index];
        }
        set
        {
            Require.Index(index, Items.Length, nameof(index));
            Items[index] = value;
        }
    }

    public bool Contains(T item) => IndexOf(item) >= 0;

    public int IndexOf(T item) => Array.IndexOf(Items, item);

    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(Items, 0, array, arrayIndex, Items.Length);

    public IEnumerator<T> GetEnumerator() => new ArraySegment<T>.Enumerator(Items, 0, Items.Length);

    IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

    public void Add(T item) => throw Errors.FixedSize();

    public void Clear() => throw Errors.FixedSize();

    public void Insert(int index, T item) => throw Errors.FixedSize();

    public bool Remove(T item) => throw Errors.FixedSize();

    public void RemoveAt(int index) => throw Errors.FixedSize();
}
