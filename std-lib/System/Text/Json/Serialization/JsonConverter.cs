namespace System.Text.Json.Serialization;

/// <summary>Writes and reads the JSON of some types.</summary>
public abstract class JsonConverter
{
    private protected JsonConverter()
    {
    }

    public abstract Type? Type { get; }

    public abstract bool CanConvert(Type typeToConvert);

    internal abstract void WriteObject(Utf8JsonWriter writer, object value, JsonSerializerOptions options);

    internal abstract object ReadObject(ref Utf8JsonReader reader, JsonSerializerOptions options);
}
