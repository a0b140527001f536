namespace System.Collections.Concurrent;

public partial class ConcurrentDictionary<TKey, TValue> where TKey : notnull
{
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
            ConcurrentDictionary<TKey, TValue> owner, IAlternateEqualityComparer<TAlternateKey, TKey> keys) =>
            (Dictionary, _keys) = (owner, keys);

        public ConcurrentDictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : Dictionary[_keys.Create(key)];
            set => Dictionary[_keys.Create(key)] = value;
        }

        public bool ContainsKey(TAlternateKey key) => TryGetValue(key, out _);

        public bool TryGetValue(TAlternateKey key, [MaybeNullWhen(false)] out TValue value) =>
            TryGetValue(key, out _, out value);

        public bool TryGetValue(
            TAlternateKey key, [MaybeNullWhen(false)] out TKey actualKey, [MaybeNullWhen(false)] out TValue value) =>
            Dictionary.TryGetValue(actualKey = _keys.Create(key), out value);

        public bool TryAdd(TAlternateKey key, TValue value) =>
            !ContainsKey(key) && Dictionary.TryAdd(_keys.Create(key), value);

        public bool TryRemove(TAlternateKey key, [MaybeNullWhen(false)] out TValue value) =>
            TryRemove(key, out _, out value);

        public bool TryRemove(
            TAlternateKey key, [MaybeNullWhen(false)] out TKey actualKey, [MaybeNullWhen(false)] out TValue value) =>
            Dictionary.TryRemove(actualKey = _keys.Create(key), out value);
    }
}
