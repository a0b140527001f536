namespace System.Collections.Generic;

/// <summary>Values kept in the order of their keys, in arrays.</summary>
public class SortedList<TKey, TValue> : IPairCollection<TKey, TValue> where TKey : notnull
{
    private readonly List<TKey> _keys;
    private readonly List<TValue> _values;
    private readonly IComparer<TKey> _comparer;

    public SortedList() : this(0)
    {
    }

    public SortedList(int capacity) : this(capacity, null)
    {
    }

    public SortedList(IComparer<TKey>? comparer) : this(0, comparer)
    {
    }

    public SortedList(int capacity, IComparer<TKey>? comparer)
    {
        _keys = new List<TKey>(capacity);
        _values = new List<TValue>(capacity);
        _comparer = comparer;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null)
    {
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey>? comparer) : this(comparer)
    {
        foreach (KeyValuePair<TKey, TValue> pair in new SortedDictionary<TKey, TValue>(dictionary, comparer))
            Add(pair.Key, pair.Value);
    }

    public int Count => _keys.Count;

    public int Capacity
    {
        get => _keys.Capacity;
        set => _keys.Capacity = _values.Capacity = value;
    }

    public IComparer<TKey> Comparer => _comparer ?? Comparer<TKey>.Default;

    public IList<TKey> Keys => field ??= _keys.AsReadOnly();

    public IList<TValue> Values => field ??= _values.AsReadOnly();

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value))
                Throw.KeyNotFound(key);

            return value;
        }
        set
        {
            int index = Locate(key);
            if (index >= 0)
                _values[index] = value;
            else
                Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Locate(key);
        if (index >= 0)
            Throw.DuplicateKey(key);

        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        int index = Locate(key);
        value = index >= 0 ? _values[index] : default;
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Locate(key) >= 0;

    public bool ContainsValue(TValue value) => _values.Contains(value);

    public int IndexOfKey(TKey key) => Math.Max(Locate(key), -1);

    public int IndexOfValue(TValue value) => _values.IndexOf(value);

    public TKey GetKeyAtIndex(int index) => _keys[index];

    public TValue GetValueAtIndex(int index) => _values[index];

    public void SetValueAtIndex(int index, TValue value) => _values[index] = value;

    public bool Remove(TKey key)
    {
        int index = Locate(key);
        if (index >= 0)
            RemoveAt(index);

        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(index);
        _values.RemoveAt(index);
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        int index = 0;
        foreach (TValue value in _values)
            yield return new KeyValuePair<TKey, TValue>(_keys[index++], value);
    }

    public void TrimExcess()
    {
        _keys.TrimExcess();
        _values.TrimExcess();
    }

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    private int Locate(TKey key) => _keys.BinarySearch(Require.Key(key), _comparer);

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
    }
}
