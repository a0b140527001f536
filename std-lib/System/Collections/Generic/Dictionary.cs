namespace System.Collections.Generic;

/// <summary>Values found by the hash of their keys.</summary>
public partial class Dictionary<TKey, TValue> : IPairCollection<TKey, TValue> where TKey : notnull
{
    private HashTable<TKey, TValue> _table;

    public Dictionary()
    {
    }

    public Dictionary(int capacity) : this(capacity, null)
    {
    }

    public Dictionary(IEqualityComparer<TKey>? comparer) : this(0, comparer)
    {
    }

    public Dictionary(int capacity, IEqualityComparer<TKey>? comparer)
    {
        _table = new HashTable<TKey, TValue>(capacity, comparer);
    }

    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null)
    {
    }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey>? comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary, comparer)
    {
    }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null)
    {
    }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey>? comparer)
        : this(comparer)
    {
        Require.NotNull(collection, nameof(collection));
        if (collection.GetType() == typeof(Dictionary<TKey, TValue>)
            && ((Dictionary<TKey, TValue>)collection)._table is var source
            && source.Count == source.Used
            && _table.TryCopy(source))
            return;

        foreach (KeyValuePair<TKey, TValue> pair in collection)
            Add(pair.Key, pair.Value);
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<TKey> Comparer => _table.Comparer ?? EqualityComparer<TKey>.Default;

    public KeyCollection Keys => new(this);

    public ValueCollection Values => new(this);

    public TValue this[TKey key]
    {
        get
        {
            ref TValue value = ref Find(key);
            if (Unsafe.IsNullRef(in value))
                Throw.KeyNotFound(key);

            return value;
        }
        set => FindOrAdd(key, out _) = value;
    }

    public bool ContainsKey(TKey key) => !Unsafe.IsNullRef(in Find(key));

    public bool ContainsValue(TValue value) => Sequences.ContainsValue(this, value);

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        ref TValue found = ref Find(key);
        if (Unsafe.IsNullRef(in found))
        {
            value = default;
            return false;
        }

        value = found;
        return true;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            Throw.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        ref TValue slot = ref FindOrAdd(key, out bool exists);
        if (!exists)
            slot = value;

        return !exists;
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, [MaybeNullWhen(false)] out TValue value) => _table.Remove(Require.Key(key), out value);

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity) => _table.TrimExcess(capacity);

    public Enumerator GetEnumerator() => new(this);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal ref TValue Find(TKey key)
    {
        ref HashTable<TKey, TValue>.Entry entry = ref _table.Find(Require.Key(key));
        return ref Unsafe.IsNullRef(in entry) ? ref Unsafe.NullRef<TValue>() : ref entry.Value;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal ref TValue FindOrAdd(TKey key, out bool exists) => ref _table.FindOrAdd(Require.Key(key), out exists);

    /// <summary>Visits the pairs of a dictionary.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;
        private readonly int _version;
        private int _next;
        private KeyValuePair<TKey, TValue> _current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            _dictionary = dictionary;
            _version = dictionary._table.Version;
        }

        public KeyValuePair<TKey, TValue> Current => _current;

        object? IEnumerator.Current => _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            ref HashTable<TKey, TValue>.Entry entry = ref _dictionary._table.Advance(ref _next, _version);
            bool found = !Unsafe.IsNullRef(in entry);
            _current = found ? new KeyValuePair<TKey, TValue>(entry.Key, entry.Value) : default;
            return found;
        }

        void IEnumerator.Reset() => Restart();

        public void Dispose()
        {
        }

        internal void Restart() => _next = 0;
    }
}
