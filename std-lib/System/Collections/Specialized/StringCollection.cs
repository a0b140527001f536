namespace System.Collections.Specialized;

/// <summary>A list of strings.</summary>
public class StringCollection : IList
{
    private readonly List<string> _items = new();

    public int Count => _items.Count;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    bool IList.IsFixedSize => false;

    public string? this[int index]
    {
        get => _items[index];
        set => _items[index] = value;
    }

    object? IList.this[int index]
    {
        get => this[index];
        set => this[index] = (string)value;
    }

    public int Add(string? value) => ((IList)_items).Add(value);

    public void AddRange(string?[] value) => _items.AddRange(value);

    public void Insert(int index, string? value) => _items.Insert(index, value);

    public void Remove(string? value) => _items.Remove(value);

    public void RemoveAt(int index) => _items.RemoveAt(index);

    public void Clear() => _items.Clear();

    public bool Contains(string? value) => _items.Contains(value);

    public int IndexOf(string? value) => _items.IndexOf(value);

    public void CopyTo(string?[] array, int index) => _items.CopyTo(array, index);

    public StringEnumerator GetEnumerator() => new(_items);

    int IList.Add(object value) => Add((string)value);

    void IList.Insert(int index, object value) => Insert(index, (string)value);

    void IList.Remove(object value) => Remove((string)value);

    bool IList.Contains(object value) => Contains((string)value);

    int IList.IndexOf(object value) => IndexOf((string)value);

    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo(_items, array, index);

    IEnumerator? IEnumerable.GetEnumerator() => _items.GetEnumerator();
}
