using System.Linq;

namespace System.Collections.Specialized;

/// <summary>Strings found by keys whose case does not matter.</summary>
public class StringDictionary : IEnumerable
{
    private readonly IDictionary<string, string> _pairs;
    private readonly bool _foldsCase;

    public StringDictionary() : this(new Dictionary<string, string>()) => _foldsCase = true;

    internal StringDictionary(IDictionary<string, string> pairs) => _pairs = pairs;

    public virtual int Count => _pairs.Count;

    public virtual ICollection Keys => (ICollection)_pairs.Keys;

    public virtual ICollection Values => (ICollection)_pairs.Values;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual string? this[string key]
    {
        get => _pairs.TryGetValue(Fold(key), out string value) ? value : null;
        set => _pairs[Fold(key)] = value;
    }

    public virtual void Add(string key, string? value) => _pairs.Add(Fold(key), value);

    public virtual void Remove(string key) => _pairs.Remove(Fold(key));

    public virtual void Clear() => _pairs.Clear();

    public virtual bool ContainsKey(string key) => _pairs.ContainsKey(Fold(key));

    public virtual bool ContainsValue(string? value) => _pairs.Values.Contains(value);

    public virtual void CopyTo(Array array, int index) => Sequences.CopyTo(this.Cast<DictionaryEntry>(), array, index);

    public virtual IEnumerator GetEnumerator() => new EntryEnumerator<string, string>(_pairs);

    private string Fold(string key) => _foldsCase ? key?.ToLowerInvariant() : key;
}
