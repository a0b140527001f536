namespace System.Collections.ObjectModel;

/// <summary>A view of a dictionary that refuses changes.</summary>
public class ReadOnlyDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary)
    {
        Require.NotNull(dictionary, nameof(dictionary));
        Dictionary = dictionary;
    }

    protected IDictionary<TKey, TValue> Dictionary { get; }

    public int Count => Dictionary.Count;

    public KeyCollection Keys => new(Dictionary.Keys);

    public ValueCollection Values => new(Dictionary.Values);

    public TValue this[TKey key] => Dictionary[key];

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Dictionary[key];
        set => throw Errors.ReadOnly();
    }

    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);

    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Dictionary.Contains(item);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Dictionary.CopyTo(array, index);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => throw Errors.ReadOnly();

    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Errors.ReadOnly();

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => throw Errors.ReadOnly();

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Errors.ReadOnly();

    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Errors.ReadOnly();

    /// <summary>The keys of a read-only dictionary.</summary>
    public sealed class KeyCollection : IReadOnlyView<TKey>
    {
        private readonly ICollection<TKey> _keys;

        internal KeyCollection(ICollection<TKey> keys)
        {
            _keys = keys;
        }

        public int Count => _keys.Count;

        public bool Contains(TKey item) => _keys.Contains(item);

        public void CopyTo(TKey[] array, int arrayIndex) => _keys.CopyTo(array, arrayIndex);

        public IEnumerator<TKey> GetEnumerator() => _keys.GetEnumerator();
    }

    /// <summary>The values of a read-only dictionary.</summary>
    public sealed class ValueCollection : IReadOnlyView<TValue>
    {
        private readonly ICollection<TValue> _values;

        internal ValueCollection(ICollection<TValue> values)
        {
            _values = values;
        }

        public int Count => _values.Count;

        bool ICollection<TValue>.Contains(TValue item) => _values.Contains(item);

        public void CopyTo(TValue[] array, int arrayIndex) => _values.CopyTo(array, arrayIndex);

        public IEnumerator<TValue> GetEnumerator() => _values.GetEnumerator();
    }
}
