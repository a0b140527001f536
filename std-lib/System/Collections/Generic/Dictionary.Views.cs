namespace System.Collections.Generic;

/// <summary>The other faces of a dictionary: its keys, its values, and the collection interfaces.</summary>
public partial class Dictionary<TKey, TValue> where TKey : notnull
{
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Sequences.Drain(GetEnumerator(), Count, array, index);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>()
        where TAlternateKey : notnull, allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Errors.NoAlternateKeys();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : notnull, allows ref struct
    {
        lookup = AlternateKeys.For<TAlternateKey, TKey>(Comparer) is { } keys ? new(this, keys) : default;
        return lookup.Dictionary != null;
    }

    /// <summary>The collection, reached by stand-ins for its keys, such as spans for strings.</summary>
    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : notnull, allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> _keys;

        internal AlternateLookup(
            Dictionary<TKey, TValue> owner, IAlternateEqualityComparer<TAlternateKey, TKey> keys) =>
            (Dictionary, _keys) = (owner, keys);

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : Dictionary[_keys.Create(key)];
            set => Dictionary[KeyOf(key)] = value;
        }

        public bool ContainsKey(TAlternateKey key) => TryGetValue(key, out _);

        public bool TryGetValue(TAlternateKey key, [MaybeNullWhen(false)] out TValue value) =>
            TryGetValue(key, out _, out value);

        public bool TryGetValue(
            TAlternateKey key, [MaybeNullWhen(false)] out TKey actualKey, [MaybeNullWhen(false)] out TValue value) =>
            Dictionary._table.TryFind(key, _keys, out actualKey, out value);

        public bool TryAdd(TAlternateKey key, TValue value) =>
            !ContainsKey(key) && Dictionary.TryAdd(_keys.Create(key), value);

        public bool Remove(TAlternateKey key) => Remove(key, out _, out _);

        public bool Remove(
            TAlternateKey key, [MaybeNullWhen(false)] out TKey actualKey, [MaybeNullWhen(false)] out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.Remove(actualKey);

        /// <summary>The key that is there already, or else a new one.</summary>
        internal TKey KeyOf(TAlternateKey key) => TryGetValue(key, out TKey actual, out _) ? actual : _keys.Create(key);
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

        public void CopyTo(TKey[] array, int index) => Sequences.Drain(GetEnumerator(), Count, array, index);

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

            object? IEnumerator.Current => Current;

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

        public void CopyTo(TValue[] array, int index) => Sequences.Drain(GetEnumerator(), Count, array, index);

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

            object? IEnumerator.Current => Current;

            public bool MoveNext() => _pairs.MoveNext();

            void IEnumerator.Reset() => _pairs.Restart();

            public void Dispose()
            {
            }
        }
    }
}
