namespace System.Collections;

/// <summary>Presents the pairs of a generic dictionary as entries.</summary>
internal sealed class EntryEnumerator<TKey, TValue> : IDictionaryEnumerator
{
    private readonly IEnumerator<KeyValuePair<TKey, TValue>> _pairs;

    public EntryEnumerator(IEnumerable<KeyValuePair<TKey, TValue>> pairs)
    {
        _pairs = pairs.GetEnumerator();
    }

    public object Key => _pairs.Current.Key;

    public object? Value => _pairs.Current.Value;

    public DictionaryEntry Entry => new(Key, Value);

    public object Current => Entry;

    public bool MoveNext() => _pairs.MoveNext();

    public void Reset() => _pairs.Reset();
}
