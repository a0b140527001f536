using System.Linq;

namespace System.Text.Json.Nodes;

/// <summary>A JSON object that can be changed. Its properties keep their order.</summary>
public sealed class JsonObject : JsonNode, IDictionary<string, JsonNode>
{
    private readonly List<string> _names = new();
    private readonly Dictionary<string, JsonNode> _values;

    public JsonObject(JsonNodeOptions? options = null)
    {
        _values = new(options?.PropertyNameCaseInsensitive == true ? StringComparer.OrdinalIgnoreCase : null);
    }

    public JsonObject(IEnumerable<KeyValuePair<string, JsonNode>> properties, JsonNodeOptions? options = null)
        : this(options)
    {
        foreach (KeyValuePair<string, JsonNode> property in properties)
            Add(property);
    }

    public int Count => _names.Count;

    bool ICollection<KeyValuePair<string, JsonNode>>.IsReadOnly => false;

    ICollection<string> IDictionary<string, JsonNode>.Keys => _names.AsReadOnly();

    ICollection<JsonNode> IDictionary<string, JsonNode>.Values => _names.ConvertAll(name => _values[name]).AsReadOnly();

    public bool ContainsKey(string propertyName) => _values.ContainsKey(propertyName);

    public bool TryGetPropertyValue(string propertyName, out JsonNode jsonNode) =>
        _values.TryGetValue(propertyName, out jsonNode);

    public void Add(KeyValuePair<string, JsonNode> property) => Add(property.Key, property.Value);

    public void Add(string propertyName, JsonNode value)
    {
        if (ContainsKey(propertyName))
            Throw.DuplicateKey(propertyName);

        Set(propertyName, value);
    }

    public bool Remove(string propertyName)
    {
        if (!_values.Remove(propertyName, out JsonNode value))
            return false;

        Release(value);
        _names.RemoveAll(name => _values.Comparer.Equals(name, propertyName));
        return true;
    }

    public void Clear()
    {
        _values.Values.ToList().ForEach(Release);
        _values.Clear();
        _names.Clear();
    }

    public IEnumerator<KeyValuePair<string, JsonNode>> GetEnumerator() =>
        _names.Select(name => KeyValuePair.Create(name, _values[name])).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null)
    {
        writer.WriteStartObject();
        foreach (string name in _names)
        {
            writer.WritePropertyName(name);
            Write(writer, _values[name]);
        }

        writer.WriteEndObject();
    }

    bool IDictionary<string, JsonNode>.TryGetValue(string key, out JsonNode value) =>
        TryGetPropertyValue(key, out value);

    bool ICollection<KeyValuePair<string, JsonNode>>.Contains(KeyValuePair<string, JsonNode> item) =>
        System.Linq.Enumerable.Contains(new List<KeyValuePair<string, JsonNode>>(this), item);

    bool ICollection<KeyValuePair<string, JsonNode>>.Remove(KeyValuePair<string, JsonNode> item) =>
        System.Linq.Enumerable.Contains(new List<KeyValuePair<string, JsonNode>>(this), item) && Remove(item.Key);

    void ICollection<KeyValuePair<string, JsonNode>>.CopyTo(KeyValuePair<string, JsonNode>[] array, int index) =>
        Sequences.CopyTo(this, Count, array, index);

    internal void Set(string name, JsonNode value)
    {
        bool exists = _values.TryGetValue(name, out JsonNode old);
        Release(old);
        _values[name] = Adopt(value);
        if (!exists)
            _names.Add(name);
    }
}
