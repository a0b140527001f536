namespace System.Collections.Generic;

/// <summary>Values found by the hash of their keys, and also by their places in a list.</summary>
public partial class OrderedDictionary<TKey, TValue>
    : IPairCollection<TKey, TValue>, IUntypedList<KeyValuePair<TKey, TValue>>, IReadOnlyList<KeyValuePair<TKey, TValue>>
    where TKey : notnull
{
    private readonly List<KeyValuePair<TKey, TValue>> _pairs;
    private readonly Dictionary<TKey, int> _indices;
    private int _version;

    public OrderedDictionary() : this(0)
    {
    }

    public OrderedDictionary(int capacity) : this(capacity, null)
    {
    }

    public OrderedDictionary(IEqualityComparer<TKey>? comparer) : this(0, comparer)
    {
    }

    public OrderedDictionary(int capacity, IEqualityComparer<TKey>? comparer) =>
        (_pairs, _indices) = (new(capacity), new(capacity, comparer));

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null)
    {
    }

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey>? comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary, comparer)
    {
    }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null)
    {
    }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey>? comparer)
        : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        foreach ((TKey key, TValue value) in collection)
            Add(key, value);
    }

    public int Count => _pairs.Count;

    public int Capacity => _indices.Capacity;

    public IEqualityComparer<TKey> Comparer => _indices.Comparer;

    public KeyCollection Keys => new(this);

    public ValueCollection Values => new(this);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    public TValue this[TKey key]
    {
        get => _pairs[_indices[key]].Value;
        set
        {
            if (!TryAdd(key, value, out int index))
                SetAt(index, value);
        }
    }

    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => GetAt(index);

    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index]
    {
        get => GetAt(index);
        set => SetAt(index, value.Key, value.Value);
    }

    public KeyValuePair<TKey, TValue> GetAt(int index) => _pairs[index];

    public int IndexOf(TKey key) => _indices.TryGetValue(key, out int index) ? index : -1;

    public bool ContainsKey(TKey key) => IndexOf(key) >= 0;

    public bool ContainsValue(TValue value) => Sequences.ContainsValue(this, value);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => TryGetValue(key, out value, out _);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value, out int index)
    {
        index = IndexOf(key);
        value = index >= 0 ? _pairs[index].Value : default;
        return index >= 0;
    }

    public void Add(TKey key, TValue value) => Insert(Count, key, value);

    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out _);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        bool isNew = (index = IndexOf(key)) < 0;
        if (isNew)
            Insert(index = Count, key, value);

        return isNew;
    }

    public void Insert(int index, TKey key, TValue value)
    {
        Require.Position(index, Count, nameof(index));
        _indices.Add(key, index);
        _pairs.Insert(index, new(key, value));
        Renumber(index + 1);
    }

    public void SetAt(int index, TValue value) => _pairs[index] = new(_pairs[index].Key, value);

    public void SetAt(int index, TKey key, TValue value)
    {
        TKey previous = _pairs[index].Key;
        if (IndexOf(key) != index)
        {
            _indices.Add(key, index);
            _indices.Remove(previous);
            _version++;
        }

        _pairs[index] = new(key, value);
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        if (TryGetValue(key, out value, out int index))
            RemoveAt(index);

        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _indices.Remove(_pairs[index].Key);
        _pairs.RemoveAt(index);
        Renumber(index);
    }

    public void Clear()
    {
        _indices.Clear();
        _pairs.Clear();
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        _pairs.EnsureCapacity(capacity);
        return _indices.EnsureCapacity(capacity);
    }

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity)
    {
        _indices.TrimExcess(capacity);
        _pairs.Capacity = capacity;
    }

    public Enumerator GetEnumerator() => new(this);

    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value, out int index) && DefaultComparison.AreEqual(value, item.Value)
            ? index
            : -1;

    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> item) =>
        Insert(index, item.Key, item.Value);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    private void Renumber(int first)
    {
        _version++;
        for (int index = first; index < Count; index++)
            _indices[_pairs[index].Key] = index;
    }

    /// <summary>Visits the pairs of a dictionary in order.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly OrderedDictionary<TKey, TValue> _dictionary;
        private readonly int _version;
        private int _next;

        internal Enumerator(OrderedDictionary<TKey, TValue> dictionary) =>
            (_dictionary, _version) = (dictionary, dictionary._version);

        public KeyValuePair<TKey, TValue> Current { get; private set; }

        object IEnumerator.Current => Current;

        public bool MoveNext()
        {
            if (_version != _dictionary._version)
                Throw.CollectionChanged();

            bool found = _next < _dictionary.Count;
            Current = found ? _dictionary.GetAt(_next++) : default;
            return found;
        }

        void IEnumerator.Reset() => Restart();

        void IDisposable.Dispose()
        {
        }

        internal void Restart() => _next = 0;
    }
}
