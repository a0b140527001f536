using System.Collections.Immutable;

namespace System.Collections.Frozen;

/// <summary>A dictionary that is made once and then only read.</summary>
public abstract class FrozenDictionary<TKey, TValue> : IReadOnlyDictionaryView<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> _pairs;

    private FrozenDictionary(Dictionary<TKey, TValue> pairs)
    {
        _pairs = pairs;
    }

    public static FrozenDictionary<TKey, TValue> Empty => Over(new Dictionary<TKey, TValue>());

    public int Count => _pairs.Count;

    public IEqualityComparer<TKey> Comparer => _pairs.Comparer;

    public ImmutableArray<TKey> Keys => _pairs.Keys.ToImmutableArray();

    public ImmutableArray<TValue> Values => _pairs.Values.ToImmutableArray();

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => _pairs.Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => _pairs.Values;

    public ref readonly TValue this[TKey key]
    {
        get
        {
            ref TValue value = ref _pairs.Find(key);
            if (Unsafe.IsNullRef(in value))
                Throw.KeyNotFound(key);

            return ref value;
        }
    }

    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];

    public bool ContainsKey(TKey key) => _pairs.ContainsKey(key);

    public bool TryGetValue(TKey key, out TValue value) => _pairs.TryGetValue(key, out value);

    public Enumerator GetEnumerator() => new(_pairs);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    internal static FrozenDictionary<TKey, TValue> Over(Dictionary<TKey, TValue> pairs) => new Concrete(pairs);

    /// <summary>Visits the elements in order.</summary>
    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly IEnumerator<KeyValuePair<TKey, TValue>> _items;

        internal Enumerator(IEnumerable<KeyValuePair<TKey, TValue>> items)
        {
            _items = items.GetEnumerator();
        }

        public KeyValuePair<TKey, TValue> Current => _items.Current;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _items.MoveNext();

        void IEnumerator.Reset() => _items.Reset();

        void IDisposable.Dispose()
        {
        }
    }

    private sealed class Concrete : FrozenDictionary<TKey, TValue>
    {
        public Concrete(Dictionary<TKey, TValue> pairs) : base(pairs)
        {
        }
    }
}
