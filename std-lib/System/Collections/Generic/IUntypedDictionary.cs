namespace System.Collections.Generic;

/// <summary>A dictionary as <see cref="IDictionary"/> sees it, given what the generic interface declares.</summary>
internal interface IUntypedDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IUntypedCollection<KeyValuePair<TKey, TValue>>
{
    bool IDictionary.IsFixedSize => Typed.IsReadOnly;

    bool IDictionary.IsReadOnly => Typed.IsReadOnly;

    ICollection IDictionary.Keys => (ICollection)Typed.Keys;

    ICollection IDictionary.Values => (ICollection)Typed.Values;

    object? IDictionary.this[object key]
    {
        get => Require.Key(key) is TKey typed && Typed.TryGetValue(typed, out TValue value) ? value : null;
        set => Typed[Require.Item<TKey>(key, nameof(key))] = Require.Item<TValue>(value, nameof(value));
    }

    private IDictionary<TKey, TValue> Typed => this;

    void IDictionary.Add(object key, object? value) =>
        Typed.Add(Require.Item<TKey>(key, nameof(key)), Require.Item<TValue>(value, nameof(value)));

    bool IDictionary.Contains(object key) => Require.Key(key) is TKey typed && Typed.ContainsKey(typed);

    void IDictionary.Remove(object key)
    {
        if (Require.Key(key) is TKey typed)
            Typed.Remove(typed);
    }

    void IDictionary.Clear() => Typed.Clear();

    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(this);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Typed.TryGetValue(item.Key, out TValue value) && DefaultComparison.AreEqual(value, item.Value);
}
