namespace System.Collections.Generic;

/// <summary>The other faces of a dictionary: its keys, its values, and the collection interfaces.</summary>
public partial class Dictionary<TKey, TValue>
{
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    bool IDictionary.IsFixedSize => false;

    bool IDictionary.IsReadOnly => false;

    ICollection IDictionary.Keys => Keys;

    ICollection IDictionary.Values => Values;

    object IDictionary.this[object key]
    {
        get => key is TKey typed && TryGetValue(typed, out TValue value) ? (object)value : null;
        set => this[Require.Item<TKey>(key, nameof(key))] = Require.Item<TValue>(value, nameof(value));
    }

    void IDictionary.Add(object key, object value) =>
        Add(Require.Item<TKey>(key, nameof(key)), Require.Item<TValue>(value, nameof(value)));

    bool IDictionary.Contains(object key) => key is TKey typed && ContainsKey(typed);

    void IDictionary.Remove(object key)
    {
        if (key is TKey typed)
            Remove(typed);
    }

    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(this);

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>()
        where TAlternateKey : notnull, allows ref struct
    {
        AlternateKey<TAlternateKey, TKey>.RequireSupport(Comparer);
        return new AlternateLookup<TAlternateKey>(this);
    }

    /// <summary>A dictionary reached by stand-ins for its keys, such as spans for strings.</summary>
    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : notnull, allows ref struct
    {
        internal AlternateLookup(Dictionary<TKey, TValue> dictionary)
        {
            Dictionary = dictionary;
        }

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get => Dictionary[KeyOf(key)];
            set => Dictionary[KeyOf(key)] = value;
        }

        public bool ContainsKey(TAlternateKey key) => Dictionary.ContainsKey(KeyOf(key));

        public bool TryGetValue(TAlternateKey key, out TValue value) => Dictionary.TryGetValue(KeyOf(key), out value);

        public bool TryAdd(TAlternateKey key, TValue value) => Dictionary.TryAdd(KeyOf(key), value);

        public bool Remove(TAlternateKey key) => Dictionary.Remove(KeyOf(key));

        private TKey KeyOf(TAlternateKey key) => AlternateKey<TAlternateKey, TKey>.Create(Dictionary.Comparer, key);
    }

    /// <summary>The keys of a dictionary, in its order.</summary>
    public sealed class KeyCollection : IReadOnlyView<TKey>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;

        public KeyCollection(Dictionary<TKey, TValue> dictionary)
        {
            Require.NotNull(dictionary, nameof(dictionary));
            _dictionary = dictionary;
        }

        public int Count => _dictionary.Count;

        public bool Contains(TKey item) => _dictionary.ContainsKey(item);

        public void CopyTo(TKey[] array, int index) => Sequences.CopyTo(this, Count, array, index);

        public Enumerator GetEnumerator() => new(_dictionary);

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        /// <summary>Visits the keys of a dictionary.</summary>
        public struct Enumerator : IEnumerator<TKey>
        {
            private Dictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary)
            {
                _pairs = dictionary.GetEnumerator();
            }

            public TKey Current => _pairs.Current.Key;

            object IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();

            void IEnumerator.Reset() => _pairs.Restart();

            public void Dispose()
            {
            }
        }
    }

    /// <summary>The values of a dictionary, in its order.</summary>
    public sealed class ValueCollection : IReadOnlyView<TValue>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;

        public ValueCollection(Dictionary<TKey, TValue> dictionary)
        {
            Require.NotNull(dictionary, nameof(dictionary));
            _dictionary = dictionary;
        }

        public int Count => _dictionary.Count;

        bool ICollection<TValue>.Contains(TValue item) => _dictionary.ContainsValue(item);

        public void CopyTo(TValue[] array, int index) => Sequences.CopyTo(this, Count, array, index);

        public Enumerator GetEnumerator() => new(_dictionary);

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        /// <summary>Visits the values of a dictionary.</summary>
        public struct Enumerator : IEnumerator<TValue>
        {
            private Dictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary)
            {
                _pairs = dictionary.GetEnumerator();
            }

            public TValue Current => _pairs.Current.Value;

            object IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();

            void IEnumerator.Reset() => _pairs.Restart();

            public void Dispose()
            {
            }
        }
    }
}
