namespace System.Text.Json.Serialization;

/// <summary>Converts an object, member by member, to and from a JSON object.</summary>
internal sealed class ObjectConverter<T> : ContainerConverter<T>
{
    private ObjectShape _shape;

    protected override void WriteContents(Utf8JsonWriter writer, T value, JsonSerializerOptions options, string id)
    {
        StartObject(writer, id);
        (_shape ??= new(typeof(T), options)).Write(writer, value);
        writer.WriteEndObject();
    }

    protected override T ReadContents(ref Utf8JsonReader reader, JsonSerializerOptions options, string id)
    {
        ExpectObject(reader, id);
        return (T)(_shape ??= new(typeof(T), options)).Read(ref reader, id);
    }
}
