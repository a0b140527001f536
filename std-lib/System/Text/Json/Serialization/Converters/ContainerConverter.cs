namespace System.Text.Json.Serialization;

/// <summary>
/// A converter of something that holds other values, and so can be part of a cycle or be referred to.
/// </summary>
internal abstract class ContainerConverter<T> : JsonConverter<T>
{
    public sealed override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        if (writer.CurrentDepth >= (options.MaxDepth > 0 ? options.MaxDepth : Utf8JsonReader.DefaultMaxDepth))
            throw new JsonException("The objects are nested too deeply, or form a cycle.");

        if (writer.References == null || typeof(T).IsValueType)
            WriteContents(writer, value, options, id: null);
        else
            WriteReferable(writer, value, options);
    }

    public sealed override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        if (options.ReferenceHandler == null || options.ReferenceHandler == ReferenceHandler.IgnoreCycles
            || reader.TokenType != JsonTokenType.StartObject)
            return ReadContents(ref reader, options, id: null);
        if (TryReadMetadata(ref reader, "$ref", out string id))
            return reader.Advance() == JsonTokenType.EndObject && reader.References.ResolveReference(id) is T known
                ? known
                : throw Unfit();

        TryReadMetadata(ref reader, "$id", out id);
        return ReadContents(ref reader, options, id);
    }

    protected abstract void WriteContents(Utf8JsonWriter writer, T value, JsonSerializerOptions options, string id);

    /// <summary>Reads from the first token, or from just after the id if there is one.</summary>
    protected abstract T ReadContents(ref Utf8JsonReader reader, JsonSerializerOptions options, string id);

    protected static void StartObject(Utf8JsonWriter writer, string id)
    {
        writer.WriteStartObject();
        if (id != null)
            writer.WriteString("$id", id);
    }

    protected static void ExpectObject(in Utf8JsonReader reader, string id)
    {
        if (id == null && reader.TokenType != JsonTokenType.StartObject)
            throw Unfit();
    }

    private static bool TryReadMetadata(ref Utf8JsonReader reader, string name, out string value)
    {
        Utf8JsonReader ahead = reader;
        value = ahead.Advance() == JsonTokenType.PropertyName && ahead.ValueTextEquals(name) && ahead.Read()
            ? ahead.GetString()
            : null;
        if (value != null)
            reader = ahead;

        return value != null;
    }

    private void WriteReferable(Utf8JsonWriter writer, T value, JsonSerializerOptions options)
    {
        if (options.ReferenceHandler == ReferenceHandler.IgnoreCycles)
        {
            Dictionary<object, string> open = ((ReferenceHandler.Numbering)writer.References).Ids;
            if (!open.TryAdd(value, null))
            {
                writer.WriteNullValue();
                return;
            }

            WriteContents(writer, value, options, id: null);
            open.Remove(value);
            return;
        }

        bool exists = false;
        string id = value is Array ? null : writer.References.GetReference(value, out exists);
        if (!exists)
        {
            WriteContents(writer, value, options, id);
            return;
        }

        writer.WriteStartObject();
        writer.WriteString("$ref", id);
        writer.WriteEndObject();
    }
}
