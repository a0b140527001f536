namespace System.Collections.Generic;

/// <summary>Values kept in the order of their keys, in a balanced tree.</summary>
public class SortedDictionary<TKey, TValue> : IPairCollection<TKey, TValue> where TKey : notnull
{
    private readonly SearchTree<TKey, TValue> _tree;

    public SortedDictionary() : this((IComparer<TKey>)null)
    {
    }

    public SortedDictionary(IComparer<TKey>? comparer)
    {
        _tree = new SearchTree<TKey, TValue>(comparer);
    }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null)
    {
    }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey>? comparer) : this(comparer)
    {
        Require.NotNull(dictionary, nameof(dictionary));
        foreach (KeyValuePair<TKey, TValue> pair in dictionary)
            Add(pair.Key, pair.Value);
    }

    public int Count => _tree.Count;

    public IComparer<TKey> Comparer => _tree.Comparer ?? Comparer<TKey>.Default;

    public KeyCollection Keys => new(this);

    public ValueCollection Values => new(this);

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value))
                Throw.KeyNotFound(key);

            return value;
        }
        set => _tree.Set(Require.Key(key), value);
    }

    public void Add(TKey key, TValue value)
    {
        SearchTree<TKey, TValue>.Node node = _tree.FindOrAdd(Require.Key(key), out bool exists);
        if (exists)
            Throw.DuplicateKey(key);

        node.Value = value;
    }

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        SearchTree<TKey, TValue>.Node node = _tree.Find(Require.Key(key));
        value = node == null ? default : node.Value;
        return node != null;
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);

    public bool ContainsValue(TValue value) => Sequences.ContainsValue(this, value);

    public bool Remove(TKey key) => _tree.Remove(Require.Key(key));

    public void Clear() => _tree.Clear();

    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => Sequences.CopyTo(this, Count, array, index);

    public Enumerator GetEnumerator() => new(_tree);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    /// <summary>Visits the pairs of a dictionary in order.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private SearchTree<TKey, TValue>.Cursor _cursor;

        internal Enumerator(SearchTree<TKey, TValue> tree)
        {
            _cursor = new(tree, tree.First, tree.Last);
        }

        public KeyValuePair<TKey, TValue> Current =>
            _cursor.Current == null
                ? default
                : new KeyValuePair<TKey, TValue>(_cursor.Current.Key, _cursor.Current.Value);

        object? IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();

        void IEnumerator.Reset() => Restart();

        public void Dispose()
        {
        }

        internal void Restart() => _cursor.Restart();
    }

    /// <summary>The keys of a dictionary, in its order.</summary>
    public sealed class KeyCollection : IReadOnlyView<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary)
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
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary)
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
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary)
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
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary)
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
