namespace System.Collections.Specialized;

/// <summary>Lists of strings found by names, whose case by default does not matter.</summary>
public class NameValueCollection : NameObjectCollectionBase
{
    private readonly Dictionary<object, List<string>> _byName;

    public NameValueCollection() : this(0)
    {
    }

    public NameValueCollection(int capacity) : this(capacity, (IEqualityComparer)null)
    {
    }

    public NameValueCollection(IEqualityComparer? equalityComparer) : this(0, equalityComparer)
    {
    }

    public NameValueCollection(int capacity, IEqualityComparer? equalityComparer) =>
        _byName = new(capacity, Comparer.Adapt(equalityComparer ?? StringComparer.OrdinalIgnoreCase));

    public NameValueCollection(NameValueCollection col) : this(0, col)
    {
    }

    public NameValueCollection(int capacity, NameValueCollection col) : this(capacity) => Add(col);

    public virtual string?[] AllKeys => [.. Entries.ConvertAll(entry => entry.Name)];

    public string? this[int index] => Get(index);

    public string? this[string? name]
    {
        get => Get(name);
        set => Set(name, value);
    }

    public void Add(NameValueCollection c) => c.Entries.ForEach(entry => Open(entry.Name).AddRange(entry.Values));

    public virtual void Add(string? name, string? value) => Open(name).AddRange(value == null ? [] : [value]);

    public virtual void Set(string? name, string? value)
    {
        Open(name).Clear();
        Add(name, value);
    }

    public virtual void Remove(string? name)
    {
        if (_byName.Remove(KeyOf(name), out List<string> values))
            Entries.RemoveAll(entry => entry.Values == values);
    }

    public virtual void Clear()
    {
        _byName.Clear();
        Entries.Clear();
    }

    public virtual string? Get(int index) => Joined(GetValues(index));

    public virtual string? Get(string? name) => Joined(GetValues(name));

    public virtual string? GetKey(int index) => Entries[index].Name;

    public virtual string[]? GetValues(int index) => GetValues(GetKey(index));

    public virtual string[]? GetValues(string? name) =>
        _byName.GetValueOrDefault(KeyOf(name)) is [_, ..] values ? [.. values] : null;

    public bool HasKeys() => Entries.Exists(entry => entry.Name != null);

    public void CopyTo(Array dest, int index) => Array.ConvertAll(AllKeys, Get).CopyTo(dest, index);

    private static object KeyOf(string name) => name ?? (object)DBNull.Value;

    private static string Joined(string[] values) => values == null ? null : string.Join(',', values);

    private List<string> Open(string name)
    {
        ref List<string> values = ref _byName.FindOrAdd(KeyOf(name), out bool exists);
        if (!exists)
            Entries.Add((name, values = new()));

        return values;
    }
}
