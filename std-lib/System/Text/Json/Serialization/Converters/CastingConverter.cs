namespace System.Text.Json.Serialization;

/// <summary>Converts a type with a converter that was written for a related one.</summary>
internal sealed class CastingConverter<T, TInner>(JsonConverter<TInner> inner) : JsonConverter<T>
{
    public override bool HandleNull => inner.HandleNull;

    public override T? Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        (T)(object)inner.Read(ref reader, type, options);

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        inner.Write(writer, (TInner)(object)value, options);
}
