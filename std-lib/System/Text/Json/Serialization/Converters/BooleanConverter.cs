namespace System.Text.Json.Serialization;

/// <summary>Converts truth values.</summary>
internal sealed class BooleanConverter : JsonConverter<bool>
{
    public override bool Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        reader.GetBoolean();

    public override void Write(Utf8JsonWriter writer, bool value, JsonSerializerOptions options) =>
        writer.WriteBooleanValue(value);

    public override bool ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        bool.TryParse(reader.GetString(), out bool value) ? value : throw Unfit();

    public override void WriteAsPropertyName(
        Utf8JsonWriter writer, [DisallowNull] bool value, JsonSerializerOptions options) =>
        writer.WritePropertyName(value.ToString());
}
