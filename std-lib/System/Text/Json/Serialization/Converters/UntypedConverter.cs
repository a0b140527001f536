using System.Collections.Concurrent;
using System.Text.Json.Nodes;

namespace System.Text.Json.Serialization;

/// <summary>Converts what can hold any JSON: an element, a document, a node, or an object.</summary>
internal sealed class UntypedConverter<T> : JsonConverter<T>
{
    private readonly ConcurrentDictionary<Type, Type> _writtenAs = new();

    public override bool HandleNull => typeof(T) == typeof(JsonDocument);

    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        JsonDocument document = JsonDocument.ParseValue(ref reader);
        bool wantsNode = type.IsAssignableTo(typeof(JsonNode))
            || (type == typeof(object) && options.UnknownTypeHandling == JsonUnknownTypeHandling.JsonNode);
        object value = type == typeof(JsonDocument)
            ? document
            : wantsNode
                ? JsonNode.From(
                    document.RootElement, new() { PropertyNameCaseInsensitive = options.PropertyNameCaseInsensitive })
                : (object)document.RootElement;
        return value is T typed ? typed : throw Unfit();
    }

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        if (value is JsonElement element)
            element.WriteTo(writer);
        else if (value is JsonDocument document)
            document.WriteTo(writer);
        else if (value is JsonNode node)
            node.WriteTo(writer, options);
        else if (value == null || value.GetType() == typeof(object))
            writer.WriteLiteral(value == null ? "null"u8 : "{}"u8);
        else
            options.GetConverter(WrittenAs(value)).WriteObject(writer, value, options);
    }

    public override T ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        reader.GetString() is T key ? key : base.ReadAsPropertyName(ref reader, type, options);

    public override void WriteAsPropertyName(
        Utf8JsonWriter writer, [DisallowNull] T value, JsonSerializerOptions options) =>
        writer.WritePropertyName(
            value is Enum ? value.ToString() : JsonSerializer.SerializeToElement<object>(value, options).ToString());

    private Type WrittenAs(T value) => _writtenAs.GetOrAdd(value.GetType(), ObjectShape.PolymorphicBaseOf);
}
