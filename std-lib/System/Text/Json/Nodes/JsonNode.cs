using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Text.Json.Nodes;

/// <summary>A JSON value that can be changed. JSON's null is a null reference.</summary>
public abstract partial class JsonNode
{
    private readonly JsonNodeOptions? _options;

    private protected JsonNode(JsonNodeOptions? options) => _options = options;

    public JsonNodeOptions? Options => _options ?? Parent?.Options;

    public JsonNode? Parent { get; private set; }

    public JsonNode Root => Parent?.Root ?? this;

    public JsonNode? this[int index]
    {
        get => this is JsonObject members ? members.GetAt(index).Value : AsArray().Items[index];
        set
        {
            if (this is JsonObject members)
                members.SetAt(index, value);
            else
                AsArray().Set(index, value);
        }
    }

    public JsonNode? this[string propertyName]
    {
        get => AsObject().TryGetPropertyValue(propertyName, out JsonNode value) ? value : null;
        set => AsObject().Set(propertyName, value);
    }

    private protected virtual JsonElement Element => JsonSerializer.SerializeToElement(this);

    public static JsonNode? Parse(
        string json, JsonNodeOptions? nodeOptions = null, JsonDocumentOptions documentOptions = default) =>
        From(JsonElement.Parse(json, documentOptions), nodeOptions);

    public static JsonNode? Parse(
        ReadOnlySpan<byte> utf8Json, JsonNodeOptions? nodeOptions = null,
        JsonDocumentOptions documentOptions = default) =>
        From(JsonElement.Parse(utf8Json, documentOptions), nodeOptions);

    public static JsonNode? Parse(
        Stream utf8Json, JsonNodeOptions? nodeOptions = null, JsonDocumentOptions documentOptions = default) =>
        From(JsonDocument.Parse(utf8Json, documentOptions).RootElement, nodeOptions);

    public static JsonNode? Parse(ref Utf8JsonReader reader, JsonNodeOptions? nodeOptions = null) =>
        From(JsonElement.ParseValue(ref reader), nodeOptions);

    public static async Task<JsonNode?> ParseAsync(
        Stream utf8Json, JsonNodeOptions? nodeOptions = null, JsonDocumentOptions documentOptions = default,
        CancellationToken cancellationToken = default) =>
        From(
            (await JsonDocument.ParseAsync(utf8Json, documentOptions, cancellationToken).ConfigureAwait(false))
                .RootElement, nodeOptions);

    public static bool DeepEquals(JsonNode? node1, JsonNode? node2) =>
        node1 == null || node2 == null ? node1 == node2 : JsonElement.DeepEquals(node1.Element, node2.Element);

    public JsonArray AsArray() => As<JsonArray>();

    public JsonObject AsObject() => As<JsonObject>();

    public JsonValue AsValue() => As<JsonValue>();

    public virtual T GetValue<T>() =>
        AsValue().TryGetValue(out T value)
            ? value
            : throw new InvalidOperationException($"The JSON value is not of type {typeof(T)}.");

    public JsonValueKind GetValueKind() =>
        this is JsonObject ? JsonValueKind.Object : this is JsonArray ? JsonValueKind.Array : Element.ValueKind;

    public JsonNode DeepClone() => Copy();

    public int GetElementIndex() => (Parent as JsonArray ?? throw NotIn("an array")).IndexOf(this);

    public string GetPropertyName() =>
        Linq.Enumerable.First(Parent as JsonObject ?? throw NotIn("an object"), pair => pair.Value == this).Key;

    public string GetPath() =>
        Parent == null
            ? "$"
            : Parent.GetPath()
                + (Parent is JsonArray ? JsonText.Step(null, GetElementIndex()) : JsonText.Step(GetPropertyName(), 0));

    public void ReplaceWith<T>(T value)
    {
        if (Parent is JsonArray)
            Parent[GetElementIndex()] = Wrap(value);
        else if (Parent != null)
            Parent[GetPropertyName()] = Wrap(value);
    }

    public abstract void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions? options = null);

    public string ToJsonString(JsonSerializerOptions? options = null) => Spell(options?.ForWriter ?? default, options);

    public override string ToString() =>
        GetValueKind() == JsonValueKind.String && AsValue().TryGetValue(out string text)
            ? text
            : Spell(new JsonWriterOptions { Indented = true }, null);

    internal static JsonNode From(JsonElement element, JsonNodeOptions? options) => element.ValueKind switch
    {
        JsonValueKind.Object => JsonObject.Create(element, options),
        JsonValueKind.Array => JsonArray.Create(element, options),
        _ => JsonValue.Create(element, options),
    };

    private protected abstract JsonNode Copy();

    private protected static JsonNode Wrap<T>(T value) => value switch
    {
        JsonNode node => node,
        JsonElement element => From(element, null),
        _ => JsonValue.Create(value),
    };

    private protected static void Write(Utf8JsonWriter writer, JsonNode node, JsonSerializerOptions options)
    {
        if (node == null)
            writer.WriteNullValue();
        else
            node.WriteTo(writer, options);
    }

    private protected static void Release(JsonNode child) => child?.Parent = null;

    /// <summary>Requires a node that could become a child of this one.</summary>
    private protected void RequireFree(JsonNode child)
    {
        if (child != null && (child.Parent != null || child == Root))
            throw new InvalidOperationException("The node already has a place in a tree.");
    }

    private protected void Adopt(JsonNode child) => child?.Parent = this;

    private static Exception NotIn(string container) =>
        new InvalidOperationException($"The node is not in {container}.");

    private string Spell(JsonWriterOptions layout, JsonSerializerOptions options)
    {
        var writer = new Utf8JsonWriter(layout);
        WriteTo(writer, options);
        return Encoding.UTF8.GetString(writer.Pending.Span);
    }

    private T As<T>() where T : JsonNode =>
        this as T ?? throw new InvalidOperationException($"The node is not a {typeof(T).Name}.");
}
