using System.Linq;

namespace System.Text.Json.Nodes;

/// <summary>A JSON value that can be changed. JSON's null is a null reference.</summary>
public abstract partial class JsonNode
{
    private protected JsonNode()
    {
    }

    public JsonNode Parent { get; private set; }

    public JsonNode Root => Parent?.Root ?? this;

    public JsonNode this[int index]
    {
        get => AsArray().Items[index];
        set => AsArray().Set(index, value);
    }

    public JsonNode this[string propertyName]
    {
        get => AsObject().TryGetPropertyValue(propertyName, out JsonNode value) ? value : null;
        set => AsObject().Set(propertyName, value);
    }

    private protected virtual JsonData Data => JsonParser.Parse(ToJsonString());

    public static JsonNode Parse(
        string json, JsonNodeOptions? nodeOptions = null, JsonDocumentOptions documentOptions = default) =>
        From(JsonParser.Parse(json, documentOptions), nodeOptions);

    public static bool DeepEquals(JsonNode node1, JsonNode node2) =>
        node1 == null || node2 == null ? node1 == node2 : node1.Data.IsEquivalent(node2.Data);

    public JsonArray AsArray() => As<JsonArray>();

    public JsonObject AsObject() => As<JsonObject>();

    public JsonValue AsValue() => As<JsonValue>();

    public virtual T GetValue<T>() =>
        AsValue().TryGetValue(out T value)
            ? value
            : throw new InvalidOperationException("The JSON value is not of type " + typeof(T) + ".");

    public JsonValueKind GetValueKind() =>
        this is JsonObject ? JsonValueKind.Object : this is JsonArray ? JsonValueKind.Array : Data.Kind;

    public JsonNode DeepClone() => From(Data);

    public int GetElementIndex() => Parent.AsArray().IndexOf(this);

    public string GetPropertyName() => Parent.AsObject().First(pair => pair.Value == this).Key;

    public string GetPath() =>
        Parent == null
            ? "$"
            : Parent.GetPath()
                + (Parent is JsonArray
                    ? JsonData.StepTo(null, GetElementIndex())
                    : JsonData.StepTo(GetPropertyName(), 0));

    public void ReplaceWith<T>(T value)
    {
        if (Parent is JsonArray)
            Parent[GetElementIndex()] = Wrap(value);
        else if (Parent != null)
            Parent[GetPropertyName()] = Wrap(value);
    }

    public abstract void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null);

    public string ToJsonString(JsonSerializerOptions options = null) => JsonSerializer.Serialize(this, options);

    public override string ToString() =>
        GetValueKind() == JsonValueKind.String
            ? Data.Text
            : ToJsonString(new JsonSerializerOptions { WriteIndented = true });

    internal static JsonNode From(JsonData data, JsonNodeOptions? options = null)
    {
        if (data.Children == null)
            return data.Kind == JsonValueKind.Null ? null : JsonValue.Over(new JsonElement(data));
        if (data.Kind == JsonValueKind.Array)
            return new JsonArray(data.Children.ConvertAll(child => From(child, options)).ToArray());

        var node = new JsonObject(options);
        foreach (JsonData child in data.Children)
            node[child.Name] = From(child, options);

        return node;
    }

    private protected static JsonNode Wrap<T>(T value) => value as JsonNode ?? JsonSerializer.SerializeToNode(value);

    private protected static void Write(Utf8JsonWriter writer, JsonNode node) =>
        JsonSerializerOptions.Default.ContractOf(typeof(JsonNode)).WriteOrNull(writer, node);

    private protected static void Release(JsonNode child)
    {
        if (child != null)
            child.Parent = null;
    }

    private protected JsonNode Adopt(JsonNode child)
    {
        if (child != null)
            child.Parent = child.Parent == null && child != Root
                ? this
                : throw new InvalidOperationException("The node already has a place in a tree.");

        return child;
    }

    private T As<T>() where T : JsonNode =>
        this as T ?? throw new InvalidOperationException("The node is not a " + typeof(T).Name + ".");
}
