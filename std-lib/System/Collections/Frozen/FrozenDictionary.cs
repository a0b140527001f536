using System.Collections.Immutable;

namespace System.Collections.Frozen;

/// <summary>A dictionary that is made once and then only read.</summary>
[CollectionBuilder(typeof(FrozenDictionary), nameof(FrozenDictionary.Create))]
public abstract class FrozenDictionary<TKey, TValue> : IReadOnlyDictionaryView<TKey, TValue> where TKey : notnull
{
    private readonly Dictionary<TKey, TValue> _pairs;

    private FrozenDictionary(Dictionary<TKey, TValue> pairs)
    {
        _pairs = pairs;
    }

    public static FrozenDictionary<TKey, TValue> Empty => field ??= Over(new());

    public int Count => _pairs.Count;

    public IEqualityComparer<TKey> Comparer => _pairs.Comparer;

    public ImmutableArray<TKey> Keys => field.IsDefault ? field = _pairs.Keys.ToImmutableArray() : field;

    public ImmutableArray<TValue> Values => field.IsDefault ? field = _pairs.Values.ToImmutableArray() : field;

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

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => _pairs.TryGetValue(key, out value);

    public Enumerator GetEnumerator() => new(_pairs);

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>()
        where TAlternateKey : notnull, allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Errors.NoAlternateKeys();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : notnull, allows ref struct
    {
        lookup = AlternateKeys.For<TAlternateKey, TKey>(Comparer) is { } keys ? new(this, keys) : default;
        return lookup.Dictionary != null;
    }

    public ref readonly TValue GetValueRefOrNullRef(TKey key) => ref _pairs.Find(key);

    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) =>
        Sequences.CopyTo(this, Count, destination, destinationIndex);

    public void CopyTo(Span<KeyValuePair<TKey, TValue>> destination) =>
        Linq.Enumerable.ToArray(_pairs).CopyTo(destination);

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

    /// <summary>The collection, reached by stand-ins for its keys, such as spans for strings.</summary>
    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : notnull, allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> _keys;

        internal AlternateLookup(
            FrozenDictionary<TKey, TValue> owner, IAlternateEqualityComparer<TAlternateKey, TKey> keys) =>
            (Dictionary, _keys) = (owner, keys);

        public FrozenDictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key] =>
            TryGetValue(key, out TValue value) ? value : Dictionary[_keys.Create(key)];

        public bool ContainsKey(TAlternateKey key) => TryGetValue(key, out _);

        public bool TryGetValue(TAlternateKey key, [MaybeNullWhen(false)] out TValue value) =>
            new Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey>(Dictionary._pairs, _keys)
                .TryGetValue(key, out value);
    }
}
