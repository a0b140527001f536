namespace System.Collections.Generic;

/// <summary>What every dictionary that refuses changes has in common, given that it can be read by key.</summary>
internal interface IReadOnlyDictionaryView<TKey, TValue>
    : IReadOnlyView<KeyValuePair<TKey, TValue>>, IUntypedDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    ICollection<TKey> IDictionary<TKey, TValue>.Keys =>
        new List<TKey>(((IReadOnlyDictionary<TKey, TValue>)this).Keys).AsReadOnly();

    ICollection<TValue> IDictionary<TKey, TValue>.Values =>
        new List<TValue>(((IReadOnlyDictionary<TKey, TValue>)this).Values).AsReadOnly();

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => ((IReadOnlyDictionary<TKey, TValue>)this)[key];
        set => throw Errors.ReadOnly();
    }

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Errors.ReadOnly();

    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Errors.ReadOnly();
}
