namespace System.Collections.Specialized;

/// <summary>Objects found by the hash of their keys, and also by their places in a list.</summary>
public class OrderedDictionary : IOrderedDictionary
{
    private readonly OrderedDictionary<object, object> _pairs;

    public OrderedDictionary() : this(0)
    {
    }

    public OrderedDictionary(int capacity) : this(capacity, null)
    {
    }

    public OrderedDictionary(IEqualityComparer? comparer) : this(0, comparer)
    {
    }

    public OrderedDictionary(int capacity, IEqualityComparer? comparer) =>
        _pairs = new(capacity, Comparer.Adapt(comparer));

    private OrderedDictionary(OrderedDictionary viewed) => (_pairs, IsReadOnly) = (viewed._pairs, true);

    public int Count => _pairs.Count;

    public bool IsReadOnly { get; }

    public ICollection Keys => _pairs.Keys;

    public ICollection Values => _pairs.Values;

    bool IDictionary.IsFixedSize => IsReadOnly;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    private OrderedDictionary<object, object> Writable => IsReadOnly ? throw Errors.ReadOnly() : _pairs;

    public object? this[int index]
    {
        get => _pairs.GetAt(index).Value;
        set => Writable.SetAt(index, value);
    }

    public object? this[object key]
    {
        get => _pairs.GetValueOrDefault(key);
        set => Writable[key] = value;
    }

    public void Add(object key, object? value) => Writable.Add(key, value);

    public void Insert(int index, object key, object? value) => Writable.Insert(index, key, value);

    public void Remove(object key) => Writable.Remove(key);

    public void RemoveAt(int index) => Writable.RemoveAt(index);

    public void Clear() => Writable.Clear();

    public bool Contains(object key) => _pairs.ContainsKey(key);

    public OrderedDictionary AsReadOnly() => new(this);

    public void CopyTo(Array array, int index) =>
        Sequences.CopyTo(Linq.Enumerable.Cast<DictionaryEntry>(this), array, index);

    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(_pairs);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
