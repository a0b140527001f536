namespace System.Text.Json.Serialization;

/// <summary>Converts a nullable value with the converter of its underlying type.</summary>
internal sealed class NullableConverter<T>(JsonConverter<T> inner) : JsonConverter<T?> where T : struct
{
    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        inner.Read(ref reader, typeof(T), options);

    public override void Write(Utf8JsonWriter writer, T? value, JsonSerializerOptions options) =>
        inner.Write(writer, value.Value, options);
}
