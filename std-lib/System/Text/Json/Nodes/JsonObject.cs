using Property = System.Collections.Generic.KeyValuePair<string, System.Text.Json.Nodes.JsonNode>;

namespace System.Text.Json.Nodes;

/// <summary>A JSON object that can be changed.</summary>
public sealed class JsonObject : JsonNode, IDictionary<string, JsonNode?>, IList<Property>
{
    private readonly OrderedDictionary<string, JsonNode> _properties;

    public JsonObject(JsonNodeOptions? options = null) : base(options) =>
        _properties = new(options?.PropertyNameCaseInsensitive == true ? StringComparer.OrdinalIgnoreCase : null);

    public JsonObject(IEnumerable<Property> properties, JsonNodeOptions? options = null) : this(options)
    {
        foreach (Property property in properties)
            Add(property);
    }

    public int Count => _properties.Count;

    ICollection<string> IDictionary<string, JsonNode>.Keys => _properties.Keys;

    ICollection<JsonNode?> IDictionary<string, JsonNode>.Values => _properties.Values;

    bool ICollection<Property>.IsReadOnly => false;

    Property IList<Property>.this[int index]
    {
        get => GetAt(index);
        set => SetAt(index, value.Key, value.Value);
    }

    public static JsonObject? Create(JsonElement element, JsonNodeOptions? options = null)
    {
        if (element.ValueKind == JsonValueKind.Null)
            return null;

        var members = new JsonObject(options);
        foreach (JsonProperty property in element.EnumerateObject())
            members.Set(property.Name, From(property.Value, options));

        return members;
    }

    public bool ContainsKey(string propertyName) => _properties.ContainsKey(propertyName);

    public int IndexOf(string propertyName) => _properties.IndexOf(propertyName);

    public Property GetAt(int index) => _properties.GetAt(index);

    public bool TryGetPropertyValue(string propertyName, out JsonNode? jsonNode) =>
        _properties.TryGetValue(propertyName, out jsonNode);

    public bool TryGetPropertyValue(string propertyName, out JsonNode? jsonNode, out int index) =>
        _properties.TryGetValue(propertyName, out jsonNode, out index);

    public void Add(string propertyName, JsonNode? value) => Insert(Count, propertyName, value);

    public void Add(Property property) => Add(property.Key, property.Value);

    public bool TryAdd(string propertyName, JsonNode? value) => TryAdd(propertyName, value, out _);

    public bool TryAdd(string propertyName, JsonNode? value, out int index)
    {
        bool isNew = (index = IndexOf(propertyName)) < 0;
        if (isNew)
            Insert(index = Count, propertyName, value);

        return isNew;
    }

    public void Insert(int index, string propertyName, JsonNode? value)
    {
        RequireFree(value);
        _properties.Insert(index, propertyName, value);
        Adopt(value);
    }

    public void SetAt(int index, JsonNode? value) => SetAt(index, GetAt(index).Key, value);

    public void SetAt(int index, string propertyName, JsonNode? value)
    {
        JsonNode previous = GetAt(index).Value;
        RequireFree(value == previous ? null : value);
        _properties.SetAt(index, propertyName, value);
        Release(previous);
        Adopt(value);
    }

    public bool Remove(string propertyName)
    {
        bool found = _properties.Remove(propertyName, out JsonNode removed);
        Release(removed);
        return found;
    }

    public void RemoveAt(int index) => Remove(GetAt(index).Key);

    public void Clear()
    {
        while (Count > 0)
            RemoveAt(Count - 1);
    }

    public IEnumerator<Property> GetEnumerator() => _properties.GetEnumerator();

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions? options = null)
    {
        writer.WriteStartObject();
        foreach ((string name, JsonNode value) in _properties)
        {
            writer.WritePropertyName(name);
            Write(writer, value, options);
        }

        writer.WriteEndObject();
    }

    bool IDictionary<string, JsonNode>.TryGetValue(string name, out JsonNode value) =>
        TryGetPropertyValue(name, out value);

    bool ICollection<Property>.Contains(Property item) =>
        TryGetPropertyValue(item.Key, out JsonNode value) && value == item.Value;

    bool ICollection<Property>.Remove(Property item) => Remove(item.Key);

    void ICollection<Property>.CopyTo(Property[] array, int index) => Sequences.CopyTo(this, Count, array, index);

    int IList<Property>.IndexOf(Property item) => ((IList<Property>)_properties).IndexOf(item);

    void IList<Property>.Insert(int index, Property item) => Insert(index, item.Key, item.Value);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal void Set(string name, JsonNode value)
    {
        if (!TryAdd(name, value, out int index))
            SetAt(index, value);
    }

    private protected override JsonNode Copy() =>
        new JsonObject(
            Linq.Enumerable.Select(this, property => new Property(property.Key, property.Value?.DeepClone())), Options);
}
