namespace System.Collections.ObjectModel;

/// <summary>A view of a dictionary that refuses changes.</summary>
public class ReadOnlyDictionary<TKey, TValue> : IReadOnlyDictionaryView<TKey, TValue> where TKey : notnull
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

    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) =>
        Dictionary.TryGetValue(key, out value);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    public static ReadOnlyDictionary<TKey, TValue> Empty => field ??= new(new Dictionary<TKey, TValue>());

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
